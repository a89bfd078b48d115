import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.apps.registry import Apps
from django.db import migrations, models

from accounts.callsigns import fold


def fold_callsigns(apps: Apps, schema_editor: object) -> None:
    players = apps.get_model("accounts", "Player").objects
    for pk, callsign in list(players.values_list("pk", "callsign")):
        players.filter(pk=pk).update(folded=fold(callsign))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="folded",
            field=models.TextField(
                db_default="", editable=False, help_text="The callsign, to search."
            ),
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "password_mark",
                    models.CharField(help_text="A new password voids the receipt.", max_length=64),
                ),
                ("location", models.TextField()),
                ("made_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.RunPython(fold_callsigns, migrations.RunPython.noop),
    ]
