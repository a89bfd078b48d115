"""Playing stored attempts again, to watch them or to check their score."""
