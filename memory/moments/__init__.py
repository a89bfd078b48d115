"""The few things that happened in a career which are worth retelling, and where they happened."""
