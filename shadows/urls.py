from django.urls import path

from shadows.pages import challenge, fight, own

app_name = "shadows"
urlpatterns = [
    path("shadow/", own.shadow, name="own"),
    path("shadow/fight/", own.fight_own, name="fight-own"),
    path("shadow/share/", own.share, name="share"),
    path("shadow/withdraw/", own.withdraw, name="withdraw"),
    path("shadow/fights/<id:run_id>/", fight.fight, name="fight"),
    path("challenge/<slug:token>/", challenge.challenge, name="challenge"),
    path("challenge/<slug:token>/card.png", challenge.card, name="card"),
]
