"""How to play, told from the arena's own definitions."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena import rules
from arena.difficulty import APTITUDES
from arena.levels.definitions import LEVELS
from arena.perks import PERKS
from arena.plan import MAX_READS
from arena.play.drills import drill_name
from arena.reads import READS
from arena.technique import LESSONS
from arena.terms import WeaponName
from arena.twists import TWISTS
from arena.weapons import WEAPONS, Weapon, counter_to
from game.pages.medals import MEDALS
from memory.strategy.calling import LONGEST_CARRY


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    context = {
        "levels": LEVELS.values(),
        "perks": PERKS.values(),
        "twists": TWISTS.values(),
        "reads": READS.values(),
        "lessons": {drill_name(lesson): lesson for lesson in LESSONS.values()},
        "longest_carry": LONGEST_CARRY,
        "cycle": _weapon_cycle(),
        "medals": MEDALS,
        "reactions": {name: its.reaction / rules.TICK_RATE for name, its in APTITUDES.items()},
        "lives": rules.LIVES,
        "heal_hp": rules.HEAL_HP,
        "max_reads": MAX_READS,
        "overtime": rules.OVERTIME // rules.TICK_RATE,
        "time_limit": rules.TIME_LIMIT // rules.TICK_RATE,
        "belief": rules.BELIEF_TICKS // rules.TICK_RATE,
        "misread": rules.MISREAD_TICKS / rules.TICK_RATE,
    }
    return render(request, "game/how_to_play.html", context)


def _weapon_cycle() -> list[tuple[Weapon, WeaponName]]:
    """Each weapon with its counter, followed by the weapon that it beats."""
    cycle = [next(iter(WEAPONS.values()))]
    while (beaten := WEAPONS[cycle[-1].beats]) not in cycle:
        cycle.append(beaten)
    return [(weapon, counter_to(weapon.name)) for weapon in cycle]
