"""After a shadow fight: how it went, and which of its owner's habits the shadow used."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.access import PlayerRequest, player_required
from arena.maps import MAPS
from arena.records.level_record import LevelRecord
from arena.records.observation import observe
from arena.rules import TICK_RATE
from arena.storage import salvage
from memory.pages.map_drawing import MapDrawing
from shadows.models import Challenge
from shadows.pages.challenge import link_that_stopped
from shadows.wording import in_words


@require_safe
@player_required
def fight(request: PlayerRequest, run_id: int) -> HttpResponse:
    found = Challenge.objects.select_related("fight__player", "fight__watcher", "link__owner")
    challenge = found.filter(fight_id=run_id).first()
    if challenge is None or not challenge.fight.watchable_by(request.user):
        if address := link_that_stopped(request, run_id):
            return redirect(address)
        return render(request, "shadows/no_fight.html", status=404)
    run, link = challenge.fight, challenge.link
    fought_it, owns_it = run.player == request.user, run.watcher == request.user
    if run.is_open:
        return redirect(run.play_url if fought_it else "shadows:own")
    attempts = list(run.attempts.defer("tape"))
    its_records = [salvage(LevelRecord, one.stored_shadow_record, one) for one in attempts]
    observed = [observe(record) if record else None for record in its_records]
    habits = [in_words(trait, observed) for trait in challenge.traits]
    routes = [record for record in its_records if record]
    context = {
        "run": run,
        "fought_it": fought_it,
        "owns_it": owns_it,
        "rounds": [(one.outcome, salvage(LevelRecord, one.stored_record, one)) for one in attempts],
        "tick_rate": TICK_RATE,
        "used": [habit for habit in habits if habit.used],
        "unused": [habit for habit in habits if not habit.used],
        "map_drawing": MapDrawing(MAPS[run.map_id], attempts=routes)
        if run.map_id in MAPS
        else None,
        # Only the link that they came by: a newer one was not sent to them.
        "link": link if link and link.is_live else None,
    }
    return render(request, "shadows/fight.html", context)
