from django.urls import path

from scores import views

urlpatterns = [
    path("scores/", views.leaderboard, name="scores"),
    path("scores/daily/", views.daily, name="daily"),
    path("scores/history/", views.history, name="history"),
]
