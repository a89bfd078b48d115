"""The benchmarks behind `scripts/bench`: one module for each row of docs/performance.md."""
