from django.urls import path

from cases import views

app_name = "cases"
urlpatterns = [
    path("cases/", views.cases, name="all"),
    path("cases/<id:number>/", views.file, name="file"),
]
