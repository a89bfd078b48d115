"""Plays each level that standard input asks for, and prints its ticks and its CPU time.

It is run as a script with some checkout's `arena`, so it uses only names that every release has.
"""

from __future__ import annotations

import json
import sys
from time import process_time

from arena.personas import load_persona
from arena.plan import Plan
from arena.play.headless import play_level
from arena.play.warm_up import warm_up
from arena.storage import load


def main() -> None:
    warm_up()
    for line in sys.stdin:
        name, stored_plan, map_id, level, seed = json.loads(line)
        persona, plan = load_persona(name), load(Plan, stored_plan)
        began = process_time()
        record = play_level(persona, plan, map_id, level, seed)
        print(json.dumps([record.ticks, process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
