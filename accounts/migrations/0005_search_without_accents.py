from django.apps.registry import Apps
from django.db import migrations

from accounts.callsigns import searchable


def drop_accents(apps: Apps, schema_editor: object) -> None:
    players = apps.get_model("accounts", "Player").objects
    for pk, callsign in list(players.values_list("pk", "callsign")):
        players.filter(pk=pk).update(folded=searchable(callsign))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_keys")]

    operations = [migrations.RunPython(drop_accents, migrations.RunPython.noop)]
