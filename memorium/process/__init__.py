"""Starting, supervising and tidying up after the site's processes."""
