"""Tests and regressions on the warehouse's results."""
