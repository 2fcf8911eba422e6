"""A point-in-time warehouse that predicts corporate payouts and backtests the predictions."""
