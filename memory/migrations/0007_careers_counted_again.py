from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def empty_careers(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """They hold waits, exits and kills that never were. `memory.upgrading` folds them again."""
    memories = apps.get_model("memory", "Memory").objects.using(schema_editor.connection.alias)
    memories.update(stored_career=None)


class Migration(migrations.Migration):
    dependencies = [("memory", "0006_rehearsals")]

    operations = [migrations.RunPython(empty_careers, migrations.RunPython.noop)]
