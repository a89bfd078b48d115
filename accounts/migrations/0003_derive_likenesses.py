from hashlib import sha256

from django.apps.registry import Apps
from django.db import migrations

from accounts.callsigns import likenesses


def derive_likenesses(apps: Apps, schema_editor: object) -> None:
    """Stored ones came from ICU's table. Players who now look alike both keep their callsigns."""
    players = apps.get_model("accounts", "Player").objects.order_by("pk")
    Likeness = apps.get_model("accounts", "Likeness")
    Likeness.objects.all().delete()
    Likeness.objects.bulk_create(
        (
            Likeness(digest=sha256(reading.encode()).hexdigest(), player_id=pk)
            for pk, callsign in players.values_list("pk", "callsign")
            for reading in likenesses(callsign)
        ),
        batch_size=500,
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_receipts_and_search")]

    operations = [migrations.RunPython(derive_likenesses, migrations.RunPython.noop)]
