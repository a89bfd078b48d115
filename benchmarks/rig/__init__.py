"""What the benchmarks share: servers to measure, players to load them, and arithmetic."""
