from django.contrib import admin
from django.urls import include, path

from accounts.repeats import repeatable
from game.pages.case_picture import case_picture
from memorium.http import account_pages, refusals

handler400 = refusals.bad_request

urlpatterns = [
    path("", include("game.pages.urls")),
    path("", include("game.urls")),
    path("", include("memory.pages.urls")),
    path("", include("shadows.urls")),
    path("", include("cases.urls")),
    path("cases/<id:number>/picture.png", case_picture, name="case-picture"),
    path("", include("scores.urls")),
    path("", include("accounts.urls")),
    path("account/data/", account_pages.download_data, name="download-data"),
    path("account/delete/", account_pages.delete_account, name="delete-account"),
    path("admin/login/", repeatable(admin.site.login)),
    path("admin/", admin.site.urls),
]
