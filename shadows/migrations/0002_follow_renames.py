from django.apps.registry import Apps
from django.db import migrations


def name_shadows_again(apps: Apps, schema_editor: object) -> None:
    """Their owners may have been renamed since the fights."""
    fights = apps.get_model("game", "Run").objects.filter(kind="shadow").exclude(watcher=None)
    for owner, callsign in set(fights.values_list("watcher", "watcher__callsign")):
        fights.filter(watcher=owner).update(opponent=f"{callsign}'s shadow")


class Migration(migrations.Migration):
    dependencies = [("shadows", "0001_initial")]

    operations = [migrations.RunPython(name_shadows_again, migrations.RunPython.noop)]
