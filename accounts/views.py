"""A player's own account: its password, and signing in and out."""

from __future__ import annotations

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.access import PlayerRequest, player_required
from accounts.forms import SignInForm
from accounts.repeats import repeatable

PASSWORD_SAVED = "Password saved. You can sign in with it on any device."

sign_in = repeatable()(
    LoginView.as_view(form_class=SignInForm, template_name="accounts/sign_in.html")
)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
@repeatable(done=PASSWORD_SAVED)
@player_required
def account(request: PlayerRequest) -> HttpResponse:
    has_password = request.user.has_usable_password()
    form_class = PasswordChangeForm if has_password else SetPasswordForm
    form = form_class(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, PASSWORD_SAVED)
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form, "has_password": has_password})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def sign_out(request: PlayerRequest) -> HttpResponse:
    """Asks first, since signing out of a callsign with no password loses it."""
    if request.method == "POST":
        logout(request)
        return redirect("start")
    context = {"has_password": request.user.has_usable_password()}
    return render(request, "accounts/sign_out.html", context)
