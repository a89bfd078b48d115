#!/usr/bin/env python
"""The `memorium` command under the name that Django developers reach for."""

from memorium.cli import main

if __name__ == "__main__":
    main()
