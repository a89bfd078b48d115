"""What the golden tapes show: each scene is a name, a setup and the persona who plays it."""

from dataclasses import replace
from itertools import product

from arena.footwork.steps import steps_of
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.personas import Persona, persona_text
from arena.plan import Plan, Read, Setup
from arena.play.drills import drill_setup
from arena.steering.intent import Intent
from arena.technique import LESSONS, technique_of
from arena.terms import CONS, STANCES, WEAPON_NAMES
from arena.world.command import DASH, GRENADE
from tests.arena.read_cases import CASES
from tests.arena.rhythms import BACKS_AWAY, learned, swapping

READS = {kind: Read(kind, case[0], 7, 9) for kind, case in CASES.items()}
SEEDS_FOR_A_READ = 3
TRADE_SEED = 67
"""One at which that grenade kills both."""
LOW = 45
SHADOW = 'side = ["left", "centre"]\nweapon = ["railgun", "rifle"]\nloyalty = 0.8'


def scenes():
    yield from _reads()
    yield from _levels()
    yield from _since_rules_2()
    yield from _since_rules_3()
    trade = Setup("foundry", 5, TRADE_SEED, "rifle", Plan("rifle", "rush"), "easy")
    yield "trade", trade, Persona(weapon="rifle", style="rush", heal_below=0, skill=0.8, grenade=0)


def take_it_along(level, command):
    """With the enemy low in phase 2, hold fire and run at it. Once low too, throw the grenade."""
    me, enemy = level.world.player, level.world.enemy
    if level.goals.phase != 2 or enemy.down or enemy.hp > LOW:
        return command
    intent = Intent(level.arena, me.x, me.y, me.aim, me.held)
    intent.go((enemy.x, enemy.y))
    intent.hold(DASH)
    if me.hp <= LOW:
        intent.throw(GRENADE, (enemy.x, enemy.y))
    return intent.command()


def _reads():
    maps = list(MAPS)
    for kind, (_, habitual, answering, level) in CASES.items():
        players = {"kept": habitual, "answered": answering}
        for way, seed in product(players, range(SEEDS_FOR_A_READ)):
            plan = Plan(WEAPON_NAMES[seed], STANCES[seed], reads=(READS[kind],), knowledge=0.6)
            plan = replace(plan, footwork=learned(4) if kind == "footwork" else None)
            setup = Setup("foundry" if kind == "camp" else maps[seed], level, seed, "rifle", plan)
            yield f"{kind} {way} {seed}", setup, players[way]


def _levels():
    reads = tuple(read for kind, read in READS.items() if kind not in ("footwork", "mines"))
    for seed, (map_id, level) in enumerate(product(MAPS, LEVELS)):
        plan = Plan(reads=reads[seed % 4 :: 3], knowledge=1.0) if seed % 2 else Plan()
        player = Persona(weapon=WEAPON_NAMES[seed % len(WEAPON_NAMES)], skill=0.9)
        yield f"level {level} {map_id}", Setup(map_id, level, seed, "rifle", plan), player


def _since_rules_2():
    for difficulty, level in product(("easy", "hard"), (1, 4)):
        setup = Setup("reservoir", level, level, "rifle", difficulty=difficulty)
        yield f"{difficulty} {level}", setup, Persona()
    for kind, (_, habitual, answering, level) in CASES.items():
        wary = Setup("foundry", level, 1, "rifle", Plan(reads=(READS[kind],), wary_of=CONS))
        bluffing = replace(habitual, bluff_after=0)
        yield f"{kind} wary", wary, bluffing if kind == "camp" else answering
    for kind in CASES:
        yield f"{kind} drill", drill_setup(kind, 1, "rifle"), CASES[kind][2]
    situational = (replace(READS["dodge"], when="hurt"), replace(READS["reload"], when="ambushed"))
    reads = (
        READS["lane"],
        *situational,
        Read("dodge", "left", 7, 9),
        READS["heal"],
        READS["chase"],
    )
    for level in LEVELS:
        plan = Plan(reads=reads, exit="right", terminal="centre", search_first="east-furnace")
        player = Persona(side="left", dodge="right", reload="eager", heal_below=50)
        yield f"six reads {level}", Setup("foundry", level, level, "rifle", plan), player
    for seed, map_id in enumerate(MAPS):
        yield (
            f"shadow {map_id}",
            Setup(map_id, 1, seed, "rifle", shadow=SHADOW, round=seed),
            Persona(),
        )


def _since_rules_3():
    for seed, lesson in enumerate(LESSONS):
        plan = Plan(technique=technique_of([lesson]))
        player = Persona(style="kite" if lesson == "dash_in" else "rush")
        yield f"lesson {lesson}", Setup("vault", 1, seed, "rifle", plan), player
    for style in ("kite", "rush"):
        plan = Plan("rifle", reads=(READS["footwork"],), footwork=BACKS_AWAY)
        player = Persona(weapon="rifle", style=style)
        yield f"footwork of range {style}", Setup("reservoir", 5, 0, "rifle", plan), player
    yield "puzzled", Setup("vault", 1, 0, "rifle", Plan("rifle", puzzled=True)), Persona()
    legs = persona_text(Persona(footwork=steps_of(swapping(4)), chases=0.5, heeds=0.5))
    yield "shadow with footwork", Setup("reservoir", 1, 0, "rifle", shadow=legs), Persona()
