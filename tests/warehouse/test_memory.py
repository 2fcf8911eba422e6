"""DuckDB's threads and memory, on machines of other sizes."""

from types import SimpleNamespace

import pytest

from payoutlab.dbt_bridge.memory import Memory
from payoutlab.warehouse.sql import connect, limit_memory

GIB = 2**30


def machine(cores, memory):
    connection = connect()
    connection.execute(f"set threads = {cores}; set memory_limit = '{memory}GiB'")
    return connection


def setting(connection, name):
    return connection.execute("select current_setting(?)", [name]).fetchone()[0]


@pytest.mark.parametrize(
    ("cores", "memory", "threads", "limit"),
    [(1, 16, 1, 2), (2, 16, 2, 2), (32, 128, 32, 32), (32, 16, 8, 8), (8, 2, 2, 2)],
)
def test_every_thread_has_its_share(cores, memory, threads, limit):
    connection = machine(cores, memory)
    assert limit_memory(connection, GIB) == limit * GIB
    assert setting(connection, "threads") == threads
    assert setting(connection, "memory_limit") == f"{limit}.0 GiB"


@pytest.mark.parametrize(
    ("rows", "meta", "during", "after"),
    [
        (10**8, {"fits_models": True}, "480.0 MiB", "2.3 GiB"),
        (10**8, {}, "2.3 GiB", "2.3 GiB"),
        (10**7, {"fits_models": True}, "1.3 GiB", "1.3 GiB"),
    ],
)
def test_duckdb_makes_way_for_the_fits_of_a_large_workspace(rows, meta, during, after):
    connection = machine(2, 16)
    memory = Memory(connection, [SimpleNamespace(rows={"prices": rows})])
    with memory.room_for(SimpleNamespace(config=SimpleNamespace(meta=meta))):
        assert setting(connection, "memory_limit") == during
    assert setting(connection, "memory_limit") == after
