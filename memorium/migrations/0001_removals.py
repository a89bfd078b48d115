from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Removal",
            fields=[
                ("mark", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "at",
                    models.DateTimeField(
                        help_text="The last time, since a memory can be erased again."
                    ),
                ),
            ],
        ),
    ]
