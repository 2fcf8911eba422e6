"""python -m benchmarks [NAME...]"""

import argparse
from importlib import import_module

NAMES = [
    *("outlook", "accuracy", "japanese", "portfolios", "panels", "mic", "stack"),
    *("load", "small_tables", "many_loads", "reading", "incremental", "release", "tasks", "scale"),
]

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", choices=[*NAMES, "all"], default="all")
names = parser.parse_args().names
for name in NAMES if "all" in names else names:
    print(f"== {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
