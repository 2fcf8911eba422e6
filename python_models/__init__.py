"""Learners and statistics: arrays and frames in and out, and no I/O."""
