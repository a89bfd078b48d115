"""Background work: rehearsals, and calls to services. The database records it; Huey runs it."""
