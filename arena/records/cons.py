"""The cons that the enemy fell for in one attempt."""

from __future__ import annotations

from arena.records.level_record import LevelRecord, Moment
from arena.rulebook import rules_of
from arena.terms import Con

FIRST_RULES_CONS: dict[str, Con] = {
    "exit": "flank",
    "terminal": "flank",
    "camp": "flank",
    "lane": "flank",
    "heal": "fake_heal",
    "reload": "fake_reload",
    "dodge": "reverse_dodge",
    "chase": "hang_back",
}
"""Rules 1 recorded no cons, but each of its misreads implies one."""


def cons_of(record: LevelRecord) -> list[Moment]:
    """A "con" moment for each con that worked. Its note names the con."""
    if rules_of(record.rules).knows_cons:
        return record.of("con")
    return [
        moment._replace(kind="con", note=FIRST_RULES_CONS[moment.note])
        for moment in record.of("misread")
        if moment.note in FIRST_RULES_CONS
    ]
