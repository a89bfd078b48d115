from django.urls import path

from accounts import views

urlpatterns = [
    path("account/", views.account, name="account"),
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
]
