from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_derive_likenesses")]

    operations = [
        migrations.RenameField("player", "key", "digest"),
        migrations.AddField(
            "player",
            "key",
            models.CharField(db_default="", default="", editable=False, max_length=16),
        ),
        migrations.AddField(
            "player",
            "key_noted",
            models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            "player",
            "keys_withdrawn",
            models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.RemoveField("receipt", "password_mark"),
        migrations.AddField("receipt", "session_key", models.CharField(default="", max_length=40)),
        migrations.RenameModel("Tally", "HourlyCount"),
    ]
