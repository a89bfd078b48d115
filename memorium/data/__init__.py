"""The site's data as a whole: its database, backups and each player's share."""
