"""Timings against peers, each measured with the product in one run. See docs/benchmarks.md."""
