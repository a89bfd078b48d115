"""Rules for picking a weapon, played against the enemy's guesses with no level simulated."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from arena.dice import Dice, derive_seed
from arena.levels.definitions import LEVELS
from arena.records.level_record import LevelRecord
from arena.records.observation import edge_between
from arena.terms import WEAPON_NAMES, Outcome, WeaponName
from arena.weapons import counter_to
from memory.habits.career import Career
from memory.habits.profile import profile_of
from memory.habits.tally import PickTally
from memory.observing import observe_run
from memory.strategy.options import options_for
from memory.strategy.rules import rule_plan

RUNS, WARM_UP = 10, 3
LONGEST_PATTERN = 6
WINS_BY_EDGE = {"enemy": 0.3, None: 0.5, "player": 0.7}
"""How often the player wins a fight, by whose weapon beat the other's."""


@dataclass
class Table:
    """What a picker can see: every fight so far, and the same dossier as the enemy."""

    dice: Dice
    career: Career = field(default_factory=Career)
    fights: list[LevelRecord] = field(default_factory=list)

    @property
    def level(self) -> int:
        return len(self.fights) % len(LEVELS) + 1

    def planned(self) -> WeaponName | None:
        profile = profile_of(self.career)
        return rule_plan(profile, options_for(profile, self.level, "foundry")).weapon

    def play(self, weapon: WeaponName, enemy_weapon: WeaponName, won: bool) -> None:
        outcome: Outcome = "won" if won else "died"
        fight = LevelRecord("foundry", self.level, weapon, enemy_weapon, outcome, ticks=1)
        seen, last = observe_run([fight]), self.level == len(LEVELS)
        self.career = self.career.with_run(seen) if last else self.career.with_attempts(seen.fights)
        self.fights.append(fight)


Picker = Callable[[Table], WeaponName]
"""It is asked from the second fight on."""


def tally_of(picker: Picker, seed: int) -> PickTally:
    """Of runs 4 to 10, at five fights a run."""
    table, luck = Table(Dice(derive_seed(seed, "picker"))), Dice(derive_seed(seed, "luck"))
    for _ in range(RUNS * len(LEVELS)):
        drawn = luck.pick(WEAPON_NAMES)
        enemy_weapon = table.planned() or drawn
        weapon = picker(table) if table.fights else luck.pick(WEAPON_NAMES)
        edge = edge_between(weapon, enemy_weapon)
        table.play(weapon, enemy_weapon, luck.chance(WINS_BY_EDGE[edge]))
    return _tally(table.fights[WARM_UP * len(LEVELS) :])


def patterns() -> Iterator[tuple[str, Picker]]:
    """Every repeating pattern of up to six picks, once, whichever pick it starts from."""
    for length in range(1, LONGEST_PATTERN + 1):
        for picks in product(WEAPON_NAMES, repeat=length):
            if all(picks < picks[turn:] + picks[:turn] for turn in range(1, length)):
                yield ", ".join(picks), partial(_repeat, picks)


def answers() -> Iterator[tuple[str, Picker]]:
    for steps, words in enumerate(("copies", "beats", "loses to")):
        yield f"{words} its last weapon", partial(_answer, 1, steps)


def tricks() -> Iterator[tuple[str, Picker]]:
    """Rules that set out to beat the enemy's pick."""
    yield "picks at random", _at_random
    yield "beats the counter to its own favourite, as the dossier names it", _read_the_dossier
    yield "beats the enemy's most used weapon", _beat_its_favourite
    yield "runs the enemy's own code, and beats its pick", _mirror
    for steps in (1, 2):
        yield f"steps {steps} after a death", partial(_after_a_death, steps)
        for back in (2, 3):
            yield f"steps {steps} from its weapon of {back} ago", partial(_answer, back, steps)
        for length in (2, 3, 4, 5, 8):
            yield f"steps {steps} every {length} fights", partial(_in_blocks, length, steps)
        for times in (1, 2, 3):
            yield f"steps {steps} once out-picked {times}x", partial(_when_beaten, times, steps)
    for length in (1, 2, 3):
        yield f"baits {length}x at random, then beats the counter", partial(_bait, length)


def _tally(fights: Iterable[LevelRecord]) -> PickTally:
    return PickTally.of(edge_between(fight.weapon, fight.enemy_weapon) for fight in fights)


def _step(weapon: WeaponName, steps: int) -> WeaponName:
    """Each step is to the weapon that beats the one before."""
    return _step(counter_to(weapon), steps - 1) if steps else weapon


def _repeat(picks: tuple[WeaponName, ...], table: Table) -> WeaponName:
    return picks[len(table.fights) % len(picks)]


def _answer(back: int, steps: int, table: Table) -> WeaponName:
    return _step(table.fights[-back:][0].enemy_weapon, steps)


def _at_random(table: Table) -> WeaponName:
    return table.dice.pick(WEAPON_NAMES)


def _read_the_dossier(table: Table) -> WeaponName:
    favourite = profile_of(table.career).weapon
    return _step(favourite.value, 2) if favourite else _at_random(table)


def _beat_its_favourite(table: Table) -> WeaponName:
    return counter_to(max(WEAPON_NAMES, key=[one.enemy_weapon for one in table.fights].count))


def _mirror(table: Table) -> WeaponName:
    return counter_to(table.planned() or _at_random(table))


def _after_a_death(steps: int, table: Table) -> WeaponName:
    last = table.fights[-1]
    return _step(last.weapon, steps if last.outcome == "died" else 0)


def _in_blocks(length: int, steps: int, table: Table) -> WeaponName:
    return _step(table.fights[-1].weapon, 0 if len(table.fights) % length else steps)


def _when_beaten(times: int, steps: int, table: Table) -> WeaponName:
    last, latest = table.fights[-1].weapon, table.fights[-times:]
    beaten = _tally(one for one in latest if one.weapon == last).right == times
    return _step(last, steps if beaten else 0)


def _bait(length: int, table: Table) -> WeaponName:
    turn = len(table.fights) % (length + 1)
    return _step(table.fights[-1].weapon, 2 if turn == length else 0) if turn else _at_random(table)
