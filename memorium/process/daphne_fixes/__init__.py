"""Changes to Daphne's own classes, since its command makes the server and has no such settings."""
