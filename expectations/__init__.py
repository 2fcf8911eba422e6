"""Great Expectations suites for the inputs and the panels."""

import os

# Read when Great Expectations starts, so it is set before any module here imports it.
os.environ["GX_ANALYTICS_ENABLED"] = "false"
