"""Damaged loads, and files that are read again."""

import json
import zipfile
from pathlib import Path

import pytest

from payoutlab.inputs.damage import require_sound
from payoutlab.inputs.store import RECORD, list_loads, withdraw_load
from payoutlab.messages.errors import UserError
from payoutlab.readers.filings import edinet, tdnet
from payoutlab.readers.loading import load_paths
from payoutlab.readers.recognise import LAYOUTS
from payoutlab.readers.versions import CHANGED_LAYOUTS, is_outdated

PRICE = "market,code,date,close\njp,7203,2020-01-31,{}\n"
MAPPING = """market = "jp"
[prices]
code = "code"
date = "date"
close = {{column = "close", multiply = {}}}
"""
DAMAGES = {
    "deleted": Path.unlink,
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:-20]),
}


def as_the_first_release_wrote(home, **changes):
    for record in home.workspace.inputs.glob(f"*/{RECORD}"):
        fields = json.loads(record.read_text()) | changes
        for name in ("reading", "reader_version", "mappings", "sizes", "checksums"):
            fields.pop(name, None)
        record.write_text(json.dumps(fields))


def check(home):
    require_sound(home.workspace, list_loads(home.workspace), reads_all=True)


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_damage_is_named_and_mended_by_loading_again(home, damage, is_old):
    home.load_text(PRICE.format(5))
    if is_old:
        as_the_first_release_wrote(home)
    check(home)
    damage(home.workspace.inputs / "000001" / "prices.0.parquet")
    with pytest.raises(UserError, match=r"000001/prices.0.parquet is .* load file.csv again"):
        check(home)
    assert "read again as load 1" in home.load_text(PRICE.format(5)).message
    check(home)
    assert home.input("prices", "load_id, close") == [(1, 5)]


def test_a_changed_byte_is_found(home):
    home.load_text(PRICE.format(5))
    [file] = home.workspace.inputs.glob("*/*.parquet")
    file.write_bytes(file.read_bytes().replace(b"7203", b"7204"))
    with pytest.raises(UserError, match="is damaged"):
        check(home)


def test_an_old_load_that_lost_one_of_its_tables_is_found(home, tmp_path):
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        archive.writestr("a.csv", PRICE.format(5))
        archive.writestr("b.csv", PRICE.format(5).replace("7203", "1301"))
    home.load(tmp_path / "two.zip")
    as_the_first_release_wrote(home)
    (home.workspace.inputs / "000001" / "prices.1.parquet").unlink()
    assert "000001 lacks a Parquet file" in home.run("status")
    assert "payoutlab unload 1" in home.run("build", succeeds=False)


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_load_with_a_damaged_record_can_be_unloaded(home, damage):
    home.load_text(PRICE.format(5))
    damage(home.workspace.inputs / "000001" / RECORD)
    with pytest.raises(UserError, match=r"load\.json is missing or damaged.*unload 1"):
        list_loads(home.workspace)
    withdraw_load(home.workspace, "1")
    assert home.load_text(PRICE.format(5)).load_id == 2


def test_a_newer_reader_replaces_a_reading_but_not_its_correction(home):
    home.load_text(PRICE.format(5), "first.csv")
    as_the_first_release_wrote(home)
    home.load_text(PRICE.format(6), "correction.csv")
    listed = home.run("status").partition("An older reader")[2]
    assert "first.csv" in listed
    assert "correction.csv" not in listed

    assert "read again as load 1" in home.load_text(PRICE.format(5), "first.csv").message
    assert home.load_text(PRICE.format(5), "first.csv").message == "already loaded"
    assert home.input("prices", "load_id, close") == [(1, 5), (2, 6)]
    assert not any(map(is_outdated, list_loads(home.workspace)))
    withdraw_load(home.workspace, "first.csv")
    assert home.input("prices", "load_id, close") == [(2, 6)]


def test_only_layouts_whose_reader_changed_are_outdated(home):
    home.load_text(PRICE.format(5))
    as_the_first_release_wrote(home, layout="French momentum")
    assert not is_outdated(*list_loads(home.workspace))
    names = ["mapping mine", tdnet.LAYOUT, edinet.LAYOUT, *(layout.name for layout in LAYOUTS)]
    for start in (start for starts in CHANGED_LAYOUTS.values() for start in starts):
        assert any(name.startswith(start) for name in names), start


def test_another_mapping_replaces_a_reading_and_a_forgotten_one_does_not(home, tmp_path):
    file, mapping = tmp_path / "export.csv", tmp_path / "mine.toml"
    file.write_text(PRICE.format(5))
    for factor, said in [(1, "mapping mine"), (1, "already loaded"), (10, "read again")]:
        mapping.write_text(MAPPING.format(factor))
        [outcome] = load_paths(home.workspace, [file], [mapping])
        assert outcome.message.startswith(said)
    assert home.load(file)[0].message == "already loaded"
    assert home.input("prices", "load_id, close") == [(1, 50)]

    (home.workspace.inputs / "000001.2" / "prices.0.parquet").unlink()
    [outcome] = load_paths(home.workspace, [file])
    assert outcome.is_refused
    assert "give that mapping again" in outcome.message


def test_a_failure_while_reading_again_keeps_the_earlier_reading(home, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    home.load_text(PRICE.format(5))
    as_the_first_release_wrote(home)
    monkeypatch.setattr(Path, "rename", full_disk)
    assert home.load_text(PRICE.format(5)).is_refused
    assert home.input("prices", "load_id, close") == [(1, 5)]


def test_an_unloaded_file_comes_back_only_when_it_is_asked_for(home, tmp_path):
    bad = home.load_text(PRICE.format(5000), "bad.csv").path
    withdraw_load(home.workspace, "bad.csv")
    home.load_text(PRICE.format(5), "correction.csv")
    [outcome] = load_paths(home.workspace, [bad], leaves_out_unloaded=True)
    assert outcome.is_left_out
    assert home.input("prices", "close") == [(5,)]
    assert home.load(bad)[0].load_id == 3
    [outcome] = load_paths(home.workspace, [bad], leaves_out_unloaded=True)
    assert outcome.message == "already loaded"
