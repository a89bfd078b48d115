from django.urls import path

from game import views
from game.replays import rehearsal
from game.replays import views as replays
from game.transports.exchange import exchange

urlpatterns = [
    path("play/", views.play, name="play"),
    path("play/<id:run_id>/", views.play_fight, name="play-fight"),
    path("play/exchange/", exchange, name="exchange"),
    path("runs/<id:run_id>/replay/", replays.replay, name="replay"),
    path("runs/<id:run_id>/replay/<id:number>/", replays.frames, name="replay-frames"),
    path("rehearsal/", rehearsal.rehearsal, name="rehearsal"),
    path("rehearsal/<id:number>/", rehearsal.frames, name="rehearsal-frames"),
]
