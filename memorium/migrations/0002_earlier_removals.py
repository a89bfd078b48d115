"""Marks the erases and withdrawals that a site still shows. A deleted account left no trace.

Each is dated from the rows alone, so that a site and a later backup of it get the same marks.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Max

from memorium.models import link_mark, memory_mark


def mark_earlier_removals(apps: Apps, schema_editor: object) -> None:
    removals = apps.get_model("memorium", "Removal").objects
    for link in apps.get_model("shadows", "Link").objects.filter(state="withdrawn"):
        removals.create(mark=link_mark(link.token), at=link.made_at)

    log = apps.get_model("admin", "LogEntry").objects
    by_admins = set(log.filter(change_message="Memory erased.").values_list("object_id", flat=True))
    erased = apps.get_model("game", "Run").objects.filter(erased=True)
    latest = erased.values_list("player", "player__joined_at").annotate(Max("started_at"))
    for player_id, joined_at, at in latest:
        if str(player_id) not in by_admins:
            removals.create(mark=memory_mark(player_id, joined_at), at=at)


class Migration(migrations.Migration):
    dependencies = [
        ("memorium", "0001_removals"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("game", "0003_waiting_line"),
        ("shadows", "0001_initial"),
    ]

    operations = [migrations.RunPython(mark_earlier_removals, migrations.RunPython.noop)]
