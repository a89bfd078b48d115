"""Choosing a callsign, and confirming its deletion."""

from __future__ import annotations

import logging
from typing import Any

from django import forms
from django.contrib.auth import login
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import callsigns, forbidden_names
from accounts.backends import BACKEND
from accounts.models import Player
from accounts.throttling import SIGN_UPS, wait_in_words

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

    def __init__(self, *args: Any, held: Player | None = None, **kwargs: Any) -> None:
        """`held` is the browser's own player, whose callsign is not taken from them."""
        super().__init__(*args, **kwargs)
        self.held = held

    def clean_callsign(self) -> str:
        typed: str = self.cleaned_data["callsign"]
        if self.held and self.held.answers_to(typed):
            return typed
        candidate = Player(callsign=typed)
        try:
            candidate.clean()
        except ValidationError as error:
            raise ValidationError(error.error_dict["callsign"]) from None
        forbidden_names.check(candidate.callsign)
        return typed

    @property
    def is_taken(self) -> bool:
        return self.has_error("callsign", "taken")

    @property
    def status(self) -> int:
        """For the page that shows it."""
        return 429 if self.has_error("callsign", "limit") else 200

    def sign_up(self, request: HttpRequest) -> Player | None:
        """Makes the player and gives them to this browser, or leaves the cause in `errors`."""
        if not self.is_valid():
            return None
        if not SIGN_UPS.spend(request):
            crowded = (
                f"Too many new callsigns have come from your network. Try in {wait_in_words()}."
            )
            self.add_error("callsign", ValidationError(crowded, "limit"))
            return None
        try:
            player = Player.objects.create_user(self.cleaned_data["callsign"])
        except ValidationError as error:
            self.add_error(None, error)
            return None
        login(request, player, BACKEND)
        log.info("Player %d signed up", player.pk)
        return player


class DeletionForm(forms.Form):
    callsign = CallsignField(label="Type your callsign to confirm")

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        self.fields["callsign"].widget.attrs["autocomplete"] = "off"

    def clean_callsign(self) -> str:
        typed: str = self.cleaned_data["callsign"]
        if not self.player.answers_to(typed):
            raise ValidationError("That is not your callsign, so nothing was deleted.")
        return typed
