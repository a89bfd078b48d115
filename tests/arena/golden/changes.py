"""Change each number of the rules in turn, to show that a golden tape notices.

`python -m tests.arena.golden.changes` tries them all, and names the tape that each turns red.
"""

import ast
import inspect
import sys
from contextlib import ExitStack
from dataclasses import asdict, replace
from functools import cache, partial
from itertools import pairwise
from unittest.mock import patch

from arena.difficulty import APTITUDES
from arena.enemy import carrier, hunting
from arena.levels import definitions
from arena.levels.kinds import KINDS
from arena.reads import READS
from arena.records import scoring
from arena.rulebook import RULEBOOK
from arena.weapons import WEAPONS
from tests.arena.golden.tapes import difference, tapes_of

NOT_RULES = {
    "dodge.CLEAR_LEAN",
    "heal.BAND",
    "heal.BADLY_HURT",
    "chase.AROUND_A_HEAL",
    "footwork.WORTH_IT",
    "footwork.RANGE_WORTH",
}
"""These find habits in finished records, and take no part in a level."""
SHOWN_BY = {
    "hunting": "exit",
    "carrier": "exit",
    "extraction": "exit answered",
    "scoring": "lane answered",
    "rules 2": "exit answered",
}


def changed(number):
    """Half as much, two for one, or the opposite."""
    if isinstance(number, bool):
        return not number
    if isinstance(number, dict):
        return {key: changed(value) for key, value in number.items()}
    return number / 2 if isinstance(number, float) else int(number / 2) or 2


@cache
def changes():
    """By name, a function that gives a context in which that one number is changed."""
    found = {}
    owners = [*READS.values(), *KINDS.values()]
    for module in (*map(inspect.getmodule, owners), definitions, carrier, hunting, scoring):
        for name in _numbers_defined_in(module):
            label = f"{module.__name__.rpartition('.')[2]}.{name}"
            found[label] = partial(_with_constant, name, getattr(module, name))
    for prefix, table in (("", WEAPONS), ("level_", definitions.LEVELS), ("", APTITUDES)):
        for key, definition in table.items():
            for name, value in asdict(definition).items():
                if type(value) in (int, float) and value and name != "number":
                    other = replace(definition, **{name: changed(value)})
                    found[f"{prefix}{key}.{name}"] = partial(patch.dict, table, {key: other})
    for older, newer in pairwise(RULEBOOK.values()):
        for name, value in asdict(newer).items():
            if value != getattr(older, name) and name not in ("version", "ranked_with", "weapons"):
                other = {newer.version: replace(newer, **{name: changed(value)})}
                found[f"rules_{newer.version}.{name}"] = partial(patch.dict, RULEBOOK, other)
    return {label: change for label, change in found.items() if label not in NOT_RULES}


def first_red(label, change):
    """The name of a tape that the change turns red. Those named like the change go first."""
    tapes = [(rules, tape) for rules in reversed(RULEBOOK) for tape in tapes_of(rules)]
    owner = label.partition(".")[0].replace("_", " ")
    tapes.sort(key=lambda pair: not pair[1].name.startswith(SHOWN_BY.get(owner, owner)))
    with change():
        return next((f"{tape.name} (rules {n})" for n, tape in tapes if difference(tape)), None)


def _numbers_defined_in(module):
    assignments = [n for n in ast.parse(inspect.getsource(module)).body if type(n) is ast.Assign]
    names = [n.id for one in assignments for n in ast.walk(one.targets[0]) if type(n) is ast.Name]
    return [name for name in names if type(getattr(module, name)) in (int, float)]


def _with_constant(name, value):
    """Change it where it is defined, and wherever it was imported."""
    stack = ExitStack()
    for module in list(sys.modules.values()):
        if module.__name__.startswith("arena.") and vars(module).get(name) is value:
            stack.enter_context(patch.object(module, name, changed(value)))
    return stack


if __name__ == "__main__":
    unnoticed = []
    for label, change in changes().items():
        tape = first_red(label, change)
        print(f"{label}: {tape or 'NO TAPE NOTICES'}", flush=True)
        unnoticed += [] if tape else [label]
    print(f"{len(unnoticed)} of {len(changes())} changes went unnoticed.")
