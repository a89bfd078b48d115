from django.urls import path

from memory.pages import views

urlpatterns = [
    path("dossier/", views.dossier, name="dossier"),
    path("memory/status/", views.memory_status, name="memory-status"),
]
