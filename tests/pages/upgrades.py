"""What a worker does to a player's memory, done by hand."""

from dataclasses import replace

from django.db import transaction

from memory import publishing
from memory.models import Memory, Stage


def reach_stage(player, stage, reason=""):
    Memory.objects.filter(player=player).update(stage=stage, delay_reason=reason)


@transaction.atomic
def upgrade_briefing(player, *dossier, **changes):
    memory = Memory.objects.get(player=player)
    briefing = publishing.newest(memory)
    recollection = replace(briefing.recollection, dossier=dossier or briefing.dossier)
    upgraded = replace(briefing, source="cognee", recollection=recollection, **changes)
    publishing.publish(memory, upgraded)
    reach_stage(player, Stage.READY)
