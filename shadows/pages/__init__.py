"""The owner's page, the page that a link opens, and the page after a fight."""
