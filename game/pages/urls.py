from django.urls import path
from django.views.generic import TemplateView

from game.pages import briefing, daily, debrief, drills, manual, start

urlpatterns = [
    path("", start.start, name="start"),
    path("briefing/", briefing.briefing, name="briefing"),
    path("daily/", daily.start_daily, name="start-daily"),
    path("erase/", briefing.erase, name="erase"),
    path("runs/<id:run_id>/", debrief.debrief, name="debrief"),
    path("drills/<slug:kind>/", drills.drill, name="drill"),
    path("how-to-play/", manual.how_to_play, name="how-to-play"),
    path("settings/", TemplateView.as_view(template_name="game/settings.html"), name="settings"),
]
