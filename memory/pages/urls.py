from django.urls import path

from memory.pages import asking, views

urlpatterns = [
    path("dossier/", views.dossier, name="dossier"),
    path("dossier/trace/", views.trace, name="trace"),
    path("dossier/ask/", asking.ask, name="memory-ask"),
    path("dossier/answers/", asking.answers, name="memory-answers"),
    path("memory/status/", views.memory_status, name="memory-status"),
]
