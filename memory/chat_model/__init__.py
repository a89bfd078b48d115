"""The optional strategist model: what it is told, and which of its answers are kept."""
