"""Putting records and habits into words."""
