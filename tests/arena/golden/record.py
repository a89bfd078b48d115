"""Record the golden tapes of the newest rules. Those of earlier rules are never touched.

A scene that plays as it did under earlier rules is left out, since its older tape guards it.
"""

import argparse
from dataclasses import replace

from arena.dice import Dice
from arena.personas import ScriptedPlayer
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.records.level_record import LevelRecord
from arena.rules import MAX_REWIND, RULES_VERSION
from arena.storage import dump, load
from arena.world.command import DECOY, MINE, USE
from tests.arena.golden.scenes import scenes, take_it_along
from tests.arena.golden.tapes import Tape, changes_in, checksums, path_of, save, score_of, tapes_of


def play(name, setup, persona):
    """The persona's commands. In a level's own tapes it also lags, and uses the rest of its kit."""
    player = ScriptedPlayer(persona, setup.map_id, setup.level, setup.seed)
    setup = replace(setup, weapon=player.weapon)
    level, dice, commands = start_level(setup), Dice(setup.seed), []
    while not level.outcome:
        command = player.act(snapshot(level))
        if name.startswith("level"):
            extra = USE | (dice.pick((DECOY, MINE)) if dice.chance(0.004) else 0)
            rewind = setup.seed % (MAX_REWIND + 3)
            command = command._replace(buttons=command.buttons | extra, rewind=rewind)
        if name == "trade":
            command = take_it_along(level, command)
        commands.append(command)
        step(level, command)
    sums = list(checksums(start_level(setup), commands))
    return Tape(name, dump(setup), changes_in(commands), sums, dump(level.record), score_of(level))


def is_new(tape):
    older = (one for rules in range(RULES_VERSION - 1, 0, -1) for one in tapes_of(rules))
    last = next((one for one in older if one.name == tape.name), None)
    return last is None or _result(last) != _result(tape)


def _result(tape):
    return tape.checksums, replace(load(LevelRecord, tape.record), rules=0), tape.score


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="keep the tapes, and add new scenes")
    tapes = list(tapes_of(RULES_VERSION)) if parser.parse_args().add else []
    kept = {tape.name for tape in tapes}
    tapes += filter(is_new, (play(*scene) for scene in scenes() if scene[0] not in kept))
    save(RULES_VERSION, tapes)
    print(f"{len(tapes)} tapes in {path_of(RULES_VERSION)}")
