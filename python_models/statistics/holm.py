"""Holm's correction for many tests."""

import numpy as np
import pandas as pd


def holm(p_values: pd.Series, tried: int = 0) -> pd.Series:
    """statsmodels has this too, but collects garbage on each call, which takes seconds in dbt."""
    # A pair without a p-value was not tested, so it counts against the others only in `tried`.
    rising = p_values.dropna().sort_values()
    adjusted = (rising * (max(tried, len(rising)) - np.arange(len(rising)))).cummax().clip(upper=1)
    return adjusted.reindex(p_values.index)
