import json

import pytest

from memory.cognee import recall_guard
from memory.cognee.dataset import recall_notes
from memory.cognee.recall_guard import guard_answer
from memory.services.faults import ServiceError
from memory.strategy.recollection import Recollection

SENTENCES = (
    "You hug the left side of Foundry.",
    "You camp with a rifle.",
    "You land 44.5% of your shots, e.g. when still.",
    "You never heal.",
)
PROSE = " ".join(SENTENCES)
FIELDS = {"dossier": PROSE}


def guard(text, structured):
    return recall_guard.guard(text, structured, recall_notes())


@pytest.mark.parametrize(
    "written",
    [
        PROSE,
        f"{PROSE} I am waiting.",
        "\n".join(f"{n}. {line}" for n, line in enumerate(SENTENCES, 1)),
        "\n".join(f"- {line[:-1]}" for line in SENTENCES),
        "\n".join(f"• {line[:-1]}" for line in SENTENCES),
        "Here is the dossier:\n" + "\n".join(f"* {line}" for line in SENTENCES),
        f"## Dossier\n\n{PROSE.replace('rifle', '**rifle**').replace('heal', '_heal_')}",
        f"**Dossier**\n\n{PROSE.replace('Foundry', '[Foundry](https://example.org)')}",
        f"```markdown\n{PROSE.replace('rifle', '`rifle`')}\n```",
    ],
    ids=["prose", "long", "numbers", "dashes", "dots", "lead-in", "heading", "link", "fence"],
)
def test_a_dossier_is_read_as_plain_sentences_in_every_form(written):
    fields = {"dossier": written}
    for text, structured in (
        (written, None),
        ("ignored", fields),
        (json.dumps(fields), None),
        (f"```json\n{json.dumps(fields)}\n```", None),
    ):
        assert guard(text, structured) == Recollection(SENTENCES)


@pytest.mark.parametrize(
    "remark",
    [
        "You never rush.",
        "You avoid the left.",
        "You won with 20 HP left.",
        "Right now you are winning.",
        "My railgun suits you.",
        "You are not able to answer my railgun.",
        "I have no data on your healing.",
        "The context has no information on your healing.",
        "I can't help noticing the west furnace.",
    ],
)
def test_prose_is_kept_and_steers_nothing(remark):
    sentences = (*SENTENCES[1:3], remark)
    assert guard(" ".join(sentences), None) == Recollection(sentences)


def test_what_the_player_lacks_is_a_fact_and_not_a_gap_in_memory():
    sentences = ("You have no record of winning level 4.", "You camp with a rifle.")
    recollection = guard("", {"dossier": " ".join(sentences), "change": sentences[0]})
    assert (recollection.dossier, recollection.change) == (sentences, sentences[0])


def test_advice_is_read_from_fields_that_hold_exactly_one_choice():
    def advice(**fields):
        recollection = guard("", FIELDS | fields)
        return recollection.lead_with, recollection.search_first, recollection.wary_of

    named = advice(lead_with="opening lane", search_first="The gantry", wary_of=["a decoy"] * 2)
    assert named == ("lane", "gantry", ("decoy",))
    vague = advice(lead_with="never rush", search_first="unknown", wary_of=["not a decoy"])
    assert vague == (None, None, ())


def test_a_field_that_was_not_asked_for_does_not_cost_the_dossier():
    unasked = {"side": "up", "weapon": "bow", "style": 3, "percent_of_levels_won": 140}
    assert guard("", FIELDS | unasked) == Recollection(SENTENCES)


def test_a_refusal_beside_good_fields_is_dropped():
    with pytest.raises(ServiceError, match="refusal"):
        guard("I'm sorry, I cannot help with that.", FIELDS)


def test_an_answer_is_plain_and_short_and_may_admit_ignorance():
    assert guard_answer("# Well\nI have **no data** on that.", None) == "I have no data on that."
    assert len(guard_answer("", {"answer": "You camp. " * 200})) <= 600
    with pytest.raises(ServiceError, match="dump"):
        guard_answer("Nodes: player", None)


@pytest.mark.parametrize(
    ("dossier", "why"),
    [
        (" \n", "empty"),
        pytest.param("```text\n" * 999, "empty", id="a loop of fences"),
        (f"Nodes: player. Connections: player --[uses]--> rifle. {PROSE}", "dump"),
        ("I'm sorry. I can't help with a rifle. Ask me something else.", "refusal"),
        ("Memory is still warming up: no knowledge graph data exists yet.", "notice"),
        ("I don't have enough data on a rifle. I cannot tell. Please provide more.", "refusal"),
        (f"{PROSE} {PROSE}", "rambles"),
        (f"{PROSE[:-1]}{', and so on' * 100}.", "rambles"),
        ("Rifle.", "too short"),
        (f"I am unable to provide that. {PROSE}", "refusal"),
        ("What has fooled the enemy? How has the player changed? Runs are numbered.", "no weapon"),
        ("Roses are red. Violets are blue. Sugar is sweet. So are you.", "no weapon"),
    ],
)
def test_what_is_not_a_dossier_is_dropped(dossier, why):
    for text, structured in ((dossier, None), ("", {"dossier": dossier, "lead_with": "rush"})):
        with pytest.raises(ServiceError, match=why):
            guard(text, structured)


def test_a_dossier_that_is_not_text_is_dropped():
    with pytest.raises(ServiceError, match="wrong type"):
        guard("", {"dossier": 3})
