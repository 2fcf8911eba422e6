"""Share the machine's memory between DuckDB, which spills beyond its limit, and the fits."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import duckdb
import pyarrow as pa

from payoutlab.inputs.store import Load
from payoutlab.warehouse.sql import limit_memory

# Bytes for each of DuckDB's threads.
PER_ROW, LEAST, MOST = 30, 700 * 2**20, 1_200 * 2**20
SHARE_BESIDE_FITS = 0.2


class Memory:
    def __init__(self, connection: duckdb.DuckDBPyConnection, loads: list[Load]) -> None:
        wanted = PER_ROW * sum(sum(load.rows.values()) for load in loads)
        self._connection, self._turn = connection, threading.Lock()
        self._limit = limit_memory(connection, min(max(wanted, LEAST), MOST))
        self._is_large = wanted > LEAST

    @contextmanager
    def room_for(self, node: Any) -> Iterator[None]:
        """In a large workspace nodes run one at a time, so DuckDB can make way for the fits."""
        if not self._is_large:
            yield
            return
        with self._turn:
            if not node.config.meta.get("fits_models"):
                yield
                return
            self._set_limit(round(SHARE_BESIDE_FITS * self._limit))
            try:
                yield
            finally:
                _release_what_fits_held()
                self._set_limit(self._limit)

    def _set_limit(self, size: int) -> None:
        with self._connection.cursor() as cursor:
            cursor.execute(f"set memory_limit = '{size}B'")


def _release_what_fits_held() -> None:
    from joblib.externals.loky import get_reusable_executor

    get_reusable_executor(reuse=True).shutdown()
    pa.default_memory_pool().release_unused()
