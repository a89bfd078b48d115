import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('game', '0002_fights_and_difficulty'),
    ]

    operations = [
        migrations.CreateModel(
            name='Restoration',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name='savedmatch',
            name='asked_at',
            field=models.DateTimeField(help_text='When its player last asked for a seat.', null=True),
        ),
        migrations.AddField(
            model_name='savedmatch',
            name='waiting_for',
            field=models.CharField(default='', help_text='The transport on which its player waits for a seat, if they do.', max_length=16),
        ),
        migrations.AddField(
            model_name='savedmatch',
            name='waiting_since',
            field=models.DateTimeField(null=True),
        ),
    ]
