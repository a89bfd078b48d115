"""A match and its protocol, with no transport, database or clock of their own."""
