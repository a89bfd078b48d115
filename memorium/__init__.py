"""The site: settings, entry points, operations, and all that spans several apps."""
