from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("memory", "0004_paid_failures")]

    operations = [
        migrations.AlterField(
            model_name="rememberedrun",
            name="stored_records",
            field=models.JSONField(
                blank=True, help_text="Empty when the game keeps them, with its attempts.", null=True
            ),
        ),
    ]
