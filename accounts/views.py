"""A player's own account: its key and password, and signing in and out."""

from __future__ import annotations

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import LoginView
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts import key_display
from accounts.access import PlayerRequest, player_required
from accounts.models import Player
from accounts.repeats import repeatable
from accounts.sign_in_forms import NewPasswordForm, SignInForm, UnlockForm


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get_initial(self) -> dict[str, str]:
        return {"username": self.request.GET.get("callsign", "")}


sign_in = repeatable(SignInView.as_view())


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@repeatable
@player_required
def account(request: PlayerRequest) -> HttpResponse:
    player, sent = request.user, request.POST if request.method == "POST" else None
    has_password = player.has_usable_password()
    form = NewPasswordForm(request, sent) if has_password else SetPasswordForm(player, sent)
    if form.is_valid():
        # Hashing takes a while, and saving the whole row would undo a ban or a deletion meanwhile.
        form.save(commit=False).save(update_fields=["password", "key", "key_noted"])
        update_session_auth_hash(request, player)
        key_display.unlock(request)
        new_key = " You have a new key too, and the old one no longer works."
        messages.success(request, f"Password saved.{new_key if player.may_have_key else ''}")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form, "has_password": has_password})


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@repeatable
@player_required
def key(request: PlayerRequest) -> HttpResponse:
    player = request.user
    if not player.may_have_key:
        return redirect("account")
    shown = key_display.visible_key(request, player)
    # The button names the key that it replaces, so an old page cannot replace a newer one.
    if shown and request.POST.get("replace") == str(player.keys_withdrawn):
        player.replace_key()
        update_session_auth_hash(request, player)
        messages.success(request, "This is your new key. The old one no longer works.")
        return redirect("key")
    form = UnlockForm(request, request.POST if "password" in request.POST else None)
    if form.is_valid():
        key_display.unlock(request)
        return redirect("key")
    return render(request, "accounts/key.html", {"key": shown, "form": form})


@require_POST
@player_required
def key_noted(request: PlayerRequest) -> HttpResponse:
    Player.objects.filter(pk=request.user.pk).update(key_noted=True)
    key_display.lock(request)
    back = request.POST.get("next", "")
    ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if ours and back.isprintable() else "briefing")


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def sign_out(request: PlayerRequest) -> HttpResponse:
    """Asks first, and shows what it takes to come back."""
    if request.method == "POST":
        logout(request)
        return redirect("start")
    return render(request, "accounts/sign_out.html")
