"""Choosing a callsign, signing in with it, and confirming its deletion."""

from __future__ import annotations

import logging
from typing import Any

from django import forms
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import callsigns, forbidden_names
from accounts.models import PASSWORD_BACKEND, Player
from accounts.throttling import FAILED_SIGN_INS, SIGN_UPS, wait_in_words

log = logging.getLogger(__name__)


class CallsignField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        attrs = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        options.setdefault("widget", forms.TextInput({**attrs, "dir": "auto"}))
        options.setdefault("error_messages", {"required": "Type a callsign."})
        super().__init__(**{"label": "Callsign", **options})

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        if len(text) > 10 * callsigns.MAX_CODE_POINTS:
            raise ValidationError(f"A callsign has at most {callsigns.LONGEST} characters.")
        return text


class CallsignForm(forms.Form):
    callsign = CallsignField()

    def sign_up(self, request: HttpRequest) -> Player | None:
        """Makes the player and gives them to this browser, or leaves the cause in `errors`."""
        if not self.is_valid():
            return None
        callsign = self.cleaned_data["callsign"]
        try:
            _check_new(callsign)
            if not SIGN_UPS.spend(request):
                crowded = "Too many new callsigns have come from your network."
                raise ValidationError(
                    {"callsign": ValidationError(f"{crowded} Try in {wait_in_words()}.", "limit")}
                )
            player = Player.objects.create_user(callsign)
        except ValidationError as error:
            self.add_error(None, error)
            return None
        login(request, player, PASSWORD_BACKEND)
        log.info("Player %d signed up", player.pk)
        return player


def _check_new(callsign: str) -> None:
    candidate = Player(callsign=callsign)
    candidate.clean()
    try:
        forbidden_names.check(candidate.callsign)
    except ValidationError as error:
        raise ValidationError({"callsign": error}) from None


class SignInForm(AuthenticationForm):
    username = CallsignField()

    error_messages = {  # noqa: RUF012
        **AuthenticationForm.error_messages,
        "invalid_login": (
            "That callsign and password do not match. A callsign with no password yet works only "
            "in the browser that made it: add one there, on the account page."
        ),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        if FAILED_SIGN_INS.reached(self.request):
            raise ValidationError(
                f"Too many wrong passwords have come from your network. Try in {wait_in_words()}.",
                code="limit",
            )
        try:
            return super().clean()
        except ValidationError:
            FAILED_SIGN_INS.spend(self.request)
            raise


class DeletionForm(forms.Form):
    callsign = CallsignField(label="Type your callsign to confirm")

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        self.fields["callsign"].widget.attrs["autocomplete"] = "off"

    def clean_callsign(self) -> str:
        typed: str = self.cleaned_data["callsign"]
        if callsigns.fold(typed) != callsigns.fold(self.player.callsign):
            raise ValidationError("That is not your callsign, so nothing was deleted.")
        return typed
