import json

import pytest

from memory.services.faults import ServiceError
from memory.stores.recall_guard import guard

SENTENCES = (
    "You hug the left side of Foundry.",
    "You camp with a rifle.",
    "You land 44.5% of your shots, e.g. when still.",
    "You never heal.",
)
PROSE = " ".join(SENTENCES)
FIELDS = {"dossier": PROSE, "side": "left", "weapon": "rifle", "style": "camp"}


def habits(recollection):
    return recollection.dossier, recollection.side, recollection.weapon, recollection.style


@pytest.mark.parametrize(
    ("text", "structured"),
    [
        ("ignored", FIELDS),
        (json.dumps(FIELDS), None),
        (PROSE, None),
        ("\n".join(f"{n}. {line}" for n, line in enumerate(SENTENCES, 1)), None),
        (f"{PROSE} I am waiting.", None),
    ],
    ids=["structured", "json as text", "prose from an older server", "numbered", "one too many"],
)
def test_a_dossier_is_read_in_every_form_that_servers_give(text, structured):
    assert habits(guard(text, structured)) == (SENTENCES, "left", "rifle", "camp")


def test_prose_that_names_two_sides_decides_neither():
    assert guard(PROSE.replace("of Foundry", "and never the right"), None).side is None


def test_an_unknown_habit_is_no_opinion():
    assert guard("", FIELDS | {"side": "unknown"}).side is None


@pytest.mark.parametrize(
    ("dossier", "why"),
    [
        (" \n", "empty"),
        (f"Nodes: player. Connections: player --[uses]--> rifle. {PROSE}", "dump"),
        ("I'm sorry. I can't help with a rifle. Ask me something else.", "refusal"),
        ("Memory is still warming up: no knowledge graph data exists yet.", "notice"),
        (f"{PROSE} {PROSE}", "rambles"),
        (f"{PROSE[:-1]}{', and so on' * 100}.", "rambles"),
        ("Rifle.", "too short"),
        ("Roses are red. Violets are blue. Sugar is sweet. So are you.", "no weapon"),
    ],
)
def test_what_is_not_a_dossier_is_dropped(dossier, why):
    for text, structured in ((dossier, None), ("", FIELDS | {"dossier": dossier})):
        with pytest.raises(ServiceError, match=why):
            guard(text, structured)


@pytest.mark.parametrize("fault", [{"side": "up"}, {"percent_of_levels_won": 140}, {"dossier": 3}])
def test_values_out_of_range_are_dropped(fault):
    with pytest.raises(ServiceError, match="out of range"):
        guard("", FIELDS | fault)
