import json
from dataclasses import dataclass

import pytest

from arena.plan import Plan, Setup
from arena.storage import StorageError, dump, load, salvage, type_versions, upgraded_by


def rename_size(data):
    return {"centimetres": data["size"]}


def to_millimetres(data):
    return {"millimetres": data["centimetres"] * 10}


@upgraded_by(rename_size, to_millimetres)
@dataclass
class Bolt:
    millimetres: int


@dataclass
class Box:
    bolts: dict[str, list[Bolt | None]]


@pytest.mark.parametrize(
    ("version", "data"), [(1, {"size": 2}), (2, {"centimetres": 2}), (3, {"millimetres": 20})]
)
def test_each_earlier_version_is_upgraded_alone_and_inside_another_type(version, data):
    assert load(Bolt, {"version": version, "data": data}) == Bolt(20)
    parts = {"parts": {"Bolt": version}} if version > 1 else {}
    stored = {"version": 1, "data": {"bolts": {"top": [data, None]}}, **parts}
    assert load(Box, stored) == Box({"top": [Bolt(20), None]})


def test_upgrading_one_type_changes_the_version_of_no_other():
    box = Box({"top": [Bolt(20)]})
    assert (dump(Bolt(20))["version"], dump(box)["version"]) == (3, 1)
    assert load(Box, json.loads(json.dumps(dump(box)))) == box
    assert (type_versions()["Bolt"], type_versions().get("Box")) == (3, None)
    assert dump(Plan()).keys() == {"version", "data"}


def test_a_setup_stored_without_rules_has_the_first_and_other_new_fields_their_defaults():
    first = {"map_id": "vault", "level": 1, "seed": 1, "weapon": "rifle", "plan": {}}
    setup = load(Setup, {"version": 1, "data": first})
    assert (setup.rules, setup.difficulty, setup.plan) == (1, "normal", Plan())


@pytest.mark.parametrize(
    ("kind", "stored", "cause"),
    [
        (Setup, {"version": 99, "data": {}}, "Setup has format version 99"),
        (Setup, {"version": 1, "data": {}, "parts": {"Plan": 2}}, "Plan has format version 2"),
        (Setup, {"version": 1, "data": {}}, "damaged"),
        (Setup, {"version": 1, "data": {}, "parts": 7}, "damaged"),
        (Setup, [], "version"),
        (Bolt, {"version": 1, "data": {}}, "damaged"),
    ],
)
def test_unreadable_data_is_refused_with_its_cause(kind, stored, cause):
    with pytest.raises(StorageError, match=cause):
        load(kind, stored)


def test_salvaging_skips_what_is_missing_or_damaged_and_logs_the_owner_of_the_latter(caplog):
    stored = {"whole": dump(Bolt(20)), "missing": None, "damaged": {"version": 3, "data": {}}}
    assert [salvage(Bolt, data, owner) for owner, data in stored.items()] == [Bolt(20), None, None]
    [line] = caplog.messages
    assert line.startswith("'damaged' holds something unreadable. This Bolt is damaged")
