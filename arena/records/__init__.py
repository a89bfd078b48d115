"""What an attempt leaves behind: its record, what that shows, and its score."""
