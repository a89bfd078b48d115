"""The forms that take a key or a password. A guess counts against the same limits in each."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict

from accounts.access import BANNED, PlayerRequest
from accounts.forms import CallsignField
from accounts.models import Player
from accounts.throttling import FAILED_SIGN_INS, SIGN_INS, wait_in_words

NO_MATCH = (
    "That is not this callsign's key or password. If you have lost both, whoever runs this site "
    "can give you your key."
)


class SecretField(forms.CharField):
    def __init__(self, label: str) -> None:
        widget = forms.PasswordInput({"autocomplete": "current-password"})
        super().__init__(label=label, strip=False, widget=widget)


class SignInForm(AuthenticationForm):
    username = CallsignField()
    password = SecretField("Key or password")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        first_blank = "password" if self["username"].value() else "username"
        self.fields[first_blank].widget.attrs["autofocus"] = True

    def clean(self) -> dict[str, Any]:
        callsign, secret = self.cleaned_data.get("username"), self.cleaned_data.get("password")
        if not (callsign and secret):
            return self.cleaned_data
        assert self.request is not None
        player = _guess(self.request, callsign, secret)
        if player is None:
            raise self.get_invalid_login_error()
        self.confirm_login_allowed(player)
        # Each sign-in stores a session, and a key is checked too quickly to be a limit itself.
        if not SIGN_INS.spend(self.request, player.digest):
            raise ValidationError(
                f"That callsign has signed in too often. Try in {wait_in_words()}.", code="limit"
            )
        if player.is_opened_by(secret):
            Player.objects.filter(pk=player.pk).update(key_noted=True)
        self.user_cache = player
        return self.cleaned_data

    def confirm_login_allowed(self, user: AbstractBaseUser) -> None:
        if not user.is_active:
            raise ValidationError(BANNED, code="inactive")

    def get_invalid_login_error(self) -> ValidationError:
        return ValidationError(NO_MATCH, code="invalid_login")


class UnlockForm(forms.Form):
    password = SecretField("Your password")

    def __init__(self, request: PlayerRequest, sent: QueryDict | None) -> None:
        super().__init__(sent)
        self.request = request
        self.fields["password"].widget.attrs["autofocus"] = True

    def clean_password(self) -> str:
        return _own_secret(self.request, self.cleaned_data["password"])


class NewPasswordForm(PasswordChangeForm):
    """The key will do for the old password, which is how a forgotten one is replaced."""

    old_password = SecretField("Old password, or your key")

    def __init__(self, request: PlayerRequest, sent: QueryDict | None) -> None:
        super().__init__(request.user, sent)
        self.request = request

    def clean_old_password(self) -> str:
        return _own_secret(self.request, self.cleaned_data["old_password"])


def _own_secret(request: PlayerRequest, secret: str) -> str:
    if _guess(request, request.user.callsign, secret) is None:
        raise ValidationError(NO_MATCH, code="invalid_login")
    return secret


def _guess(request: HttpRequest, callsign: str, secret: str) -> Player | None:
    if FAILED_SIGN_INS.reached(request):
        raise ValidationError(
            "Too many wrong passwords or keys have come from your network. "
            f"Try in {wait_in_words()}.",
            code="limit",
        )
    player = authenticate(request, username=callsign, password=secret)
    if player is None:
        FAILED_SIGN_INS.spend(request)
    return player
