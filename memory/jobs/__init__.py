"""Work that is owed to outside services. The database records it and Huey runs it."""
