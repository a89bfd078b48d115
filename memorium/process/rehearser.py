"""The process that runs rehearsals, one at a time, with what processor time nothing else wants.

In any other process they would hold the interpreter lock against work that somebody waits for.
"""

from __future__ import annotations

import gc
import os

import django
from django.conf import settings

from game.transports.interpreter import give_way_to_everything
from memorium.process.child import keep_beating, watch_parent
from memorium.process.supervisor import PYTHON, Child


def appoint() -> list[Child]:
    """The rehearser to start, unless rehearsal is switched off."""
    return [Child((*PYTHON, __name__), "the rehearser")] if settings.REHEARSAL_SECONDS else []


def _serve() -> None:
    watch_parent()
    keep_beating()
    django.setup()
    from memory.jobs import worker

    gc.freeze()
    give_way_to_everything()
    worker.consume(["rehearse"])
    # On a busy machine a tidy exit would take seconds at this priority. A job cut off stays owed.
    os._exit(0)


if __name__ == "__main__":
    _serve()
