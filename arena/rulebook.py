"""What differs between versions of the rules. There is one simulation, and it reads this table.

The defaults are today's rules. Each older version says how it differs from the one after it.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from arena.rules import RULES_VERSION, seconds
from arena.terms import STANCES, Stance, WeaponName
from arena.weapons import WEAPONS, Weapon

CLOSEST: dict[Stance, int] = {"rush": 160, "hold": 200, "kite": 230}


@dataclass(frozen=True, slots=True)
class Rules:
    version: int = RULES_VERSION
    ranked_with: int = 3
    """The oldest rules whose scores compare fairly with these, and so share their boards."""
    weapons: dict[WeaponName, Weapon] = field(default_factory=lambda: WEAPONS)
    """In the order in which a stranger, a persona and the crate draw from them."""
    beacon_every: int = seconds(1.5)
    """How often the core beeps while it is carried. At 0 it is silent."""
    hold_drain: int = 2
    """Ticks of a hold at an exit that are lost in each tick in the enemy's sight."""
    any_phase_wins: bool = False
    """Whether dying with the enemy wins the Reckoning before its last phase."""
    hunts_carrier: bool = True
    """Whether the enemy follows the core by ear, and dashes to an exit's alarm."""
    sets_traps: bool = True
    """Whether a first hit from where it lay in wait counts as an ambush."""
    deals_reads: bool = True
    """Whether it plays reads in the plan's order, and deals them all among the phases."""
    knows_cons: bool = True
    """Whether a misread is put down to a con, of which it can be wary."""
    trusts_dodge_read: bool = True
    """Whether it fires without a pause while it expects a dodge."""
    checks_bait: bool = True
    """Whether only a chaser who comes up to its mine confirms the chase read."""
    full_records: bool = True
    """Whether records hold health, kit, range, reaction time and what each read gained."""
    records_footwork: bool = True
    """Whether records hold the player's strides, and how they fared against grenades."""
    credits_own_goals: bool = False
    """Whether what the enemy's blasts do to it counts as damage that the player dealt."""
    closest: dict[Stance, int] = field(default_factory=lambda: CLOSEST)
    """The nearest that the enemy fights. Much nearer, a sidestep outruns its aim."""
    holds_with_grenade: bool = True
    """Whether, holding its ground at a corner, it is quick to send a grenade round it."""
    minds_own_grenade: bool = True
    """Whether it keeps out of the ring of a grenade that it threw."""
    mutual_sight: bool = True
    """Whether one line of sight serves both. If not, a corner can hide just one from the other."""
    sway: int = seconds(8)
    """For how long it fires without a pause after a right read, or hesitates after a misread."""
    misread_points: int = 600
    """More than a level's speed or accuracy can earn, so that the best scores need cons."""
    coached_drills: bool = True
    """Whether a drill waits for a slow player, ends once it is lost, and cannot be passed idly."""
    varied_runs: bool = True
    """Whether a run has perks, props, twists and a drawn order of levels."""


RULES_3 = Rules()
RULES_2 = replace(
    RULES_3,
    version=2,
    ranked_with=2,
    any_phase_wins=True,
    records_footwork=False,
    credits_own_goals=True,
    closest=dict.fromkeys(STANCES, 220),
    holds_with_grenade=False,
    minds_own_grenade=False,
    mutual_sight=False,
    sway=0,
    misread_points=250,
    coached_drills=False,
    varied_runs=False,
)
RULES_1 = replace(
    RULES_2,
    version=1,
    ranked_with=1,
    beacon_every=0,
    hold_drain=0,
    hunts_carrier=False,
    sets_traps=False,
    deals_reads=False,
    knows_cons=False,
    trusts_dodge_read=False,
    checks_bait=False,
    full_records=False,
)
RULEBOOK = {rules.version: rules for rules in (RULES_1, RULES_2, RULES_3)}


def rules_of(version: int) -> Rules:
    if version not in RULEBOOK:
        raise ValueError(f"There are no rules {version!r}, only 1 to {RULES_VERSION}.")
    return RULEBOOK[version]


StoredRules = Annotated[Rules, PlainValidator(rules_of), PlainSerializer(lambda r: r.version)]
"""For a field of a stored type, which keeps only the version."""
