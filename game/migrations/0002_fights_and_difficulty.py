
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('game', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='run',
            name='one_open_run',
        ),
        migrations.AddField(
            model_name='attempt',
            name='stored_shadow_record',
            field=models.JSONField(help_text="In a shadow fight: the same attempt from the shadow's side.", null=True),
        ),
        migrations.AddField(
            model_name='run',
            name='difficulty',
            field=models.CharField(choices=[('easy', 'Easy'), ('normal', 'Normal'), ('hard', 'Hard')], default='normal', max_length=16),
        ),
        migrations.AddField(
            model_name='run',
            name='drill',
            field=models.CharField(default='', help_text='The read that a drill is for.', max_length=32),
        ),
        migrations.AddField(
            model_name='run',
            name='kind',
            field=models.CharField(choices=[('run', 'Run'), ('shadow', 'Shadow fight'), ('drill', 'Drill')], default='run', max_length=16),
        ),
        migrations.AddField(
            model_name='run',
            name='last_word',
            field=models.TextField(default='', help_text='What the enemy said when the run ended.'),
        ),
        migrations.AddField(
            model_name='run',
            name='opponent',
            field=models.TextField(default='', help_text='The name of a shadow.'),
        ),
        migrations.AddField(
            model_name='run',
            name='persona',
            field=models.TextField(default='', help_text='A shadow, as the text of a persona file.'),
        ),
        migrations.AddField(
            model_name='run',
            name='rules_version',
            field=models.PositiveIntegerField(default=1, help_text='The rules that it began under, and keeps to its end.'),
        ),
        migrations.AddField(
            model_name='run',
            name='watcher',
            field=models.ForeignKey(help_text='The owner of the shadow, who may watch the fight.', null=True, on_delete=django.db.models.deletion.CASCADE, related_name='watched_fights', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddConstraint(
            model_name='run',
            constraint=models.UniqueConstraint(condition=models.Q(('kind', 'run'), ('outcome', 'open')), fields=('player',), name='one_open_run'),
        ),
        migrations.AddConstraint(
            model_name='run',
            constraint=models.UniqueConstraint(condition=models.Q(('outcome', 'open'), models.Q(('kind', 'run'), _negated=True)), fields=('player',), name='one_open_fight'),
        ),
    ]
