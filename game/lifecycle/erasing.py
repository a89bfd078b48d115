"""Making a player a stranger again."""

from __future__ import annotations

from django.db import transaction

from accounts.models import Player
from cases import facade as cases
from game import signals
from game.lifecycle.abandoning import abandon_all
from game.lifecycle.locks import lock_player
from game.models import Attempt, Run
from game.replays import prepared
from memory import facade as memory
from scores.recording import mark_replays_erased


@transaction.atomic
def erase_memory(player: Player, *, by_player: bool = False) -> str:
    """Erase all but the player's scores and perks, and return what the enemy says to that.

    Others' fights against the player's shadow go too, as they hold a copy of it.
    """
    lock_player(player)
    theirs = Run.objects.involving(player)
    abandon_all(theirs, remember=False)
    theirs.fights().delete()
    Attempt.objects.filter(run__player=player).delete()
    # A showdown holds a copy of the shadow as well.
    forgotten = {"last_word": "", "persona": "", "missed_by_memory": False}
    Run.objects.filter(player=player).update(erased=True, **forgotten)
    transaction.on_commit(prepared.drop_orphans)
    mark_replays_erased(player)
    cases.erase(player)
    signals.memory_erased.send(Run, player=player, by_player=by_player)
    return memory.erase(player)
