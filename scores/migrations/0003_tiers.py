from django.apps.registry import Apps
from django.db import migrations, models


def fill_the_first_tier(apps: Apps, schema_editor: object) -> None:
    """Every score so far was made under rules 1, so each best is also a best of that tier."""
    Best = apps.get_model("scores", "Best")
    rows = list(Best.objects.values_list("board", "player_id", "score_id", "total"))
    Best.objects.bulk_create(
        Best(board=f"{board}/normal-1", player_id=player, score_id=score, total=total)
        for board, player, score, total in rows
    )


class Migration(migrations.Migration):
    dependencies = [
        ("scores", "0002_has_replay"),
    ]

    operations = [
        migrations.AddField(
            model_name="score",
            name="difficulty",
            field=models.CharField(db_default="normal", max_length=8),
        ),
        migrations.AddField(
            model_name="score",
            name="rules_version",
            field=models.PositiveIntegerField(db_default=1),
        ),
        migrations.AlterField(
            model_name="best",
            name="board",
            field=models.CharField(help_text="A scores.boards.Board's key.", max_length=64),
        ),
        migrations.RunPython(fill_the_first_tier, migrations.RunPython.noop),
    ]
