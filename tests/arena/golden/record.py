"""Record the golden tapes of the newest rules. Those of earlier rules are never touched."""

import argparse
from dataclasses import replace

from arena.dice import Dice
from arena.personas import ScriptedPlayer
from arena.play.attempt import start_level, step
from arena.play.snapshot import snapshot
from arena.rules import MAX_REWIND, RULES_VERSION
from arena.storage import dump
from arena.world.command import DECOY, MINE, USE
from tests.arena.golden.scenes import scenes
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
        commands.append(command)
        step(level, command)
    sums = list(checksums(start_level(setup), commands))
    return Tape(name, dump(setup), changes_in(commands), sums, dump(level.record), score_of(level))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="keep the tapes, and add new scenes")
    tapes = list(tapes_of(RULES_VERSION)) if parser.parse_args().add else []
    kept = {tape.name for tape in tapes}
    tapes += [
        play(name, replace(setup, rules=RULES_VERSION), persona)
        for name, setup, persona in scenes()
        if name not in kept
    ]
    save(RULES_VERSION, tapes)
    print(f"{len(tapes)} tapes in {path_of(RULES_VERSION)}")
