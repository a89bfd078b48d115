"""Measuring what memory does to scripted players, with no database and no clock."""
