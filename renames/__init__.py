"""Keeps every released import path working. Importing this package switches that on."""

import sys

from renames.finder import RenameFinder

sys.meta_path.insert(0, RenameFinder())
