"""The player, who is Django's user, and what keeps callsigns apart and sign-ups in bounds."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from typing import Any, ClassVar

from axes.utils import reset as reset_attempts
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import IntegrityError, models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import callsigns, keys

TAKEN = "That callsign is taken. If it is yours, sign in; if not, choose another."


def _digest(text: str) -> str:
    """Folding can make a callsign many times longer, and an index wants a bounded width."""
    return hashlib.sha256(text.encode()).hexdigest()


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> Player:
        """The player with this callsign, however it is typed."""
        return self.get(digest=Player.digest_of(username or ""))

    def create_user(self, callsign: str, password: str | None = None, **fields: Any) -> Player:
        """Raises ValidationError, with the cause, if the callsign cannot be had."""
        player = self.model(callsign=callsign, **fields)
        player.set_password(password)
        player.clean()
        try:
            player.save()
        except IntegrityError:
            raise ValidationError({"callsign": ValidationError(TAKEN, "taken")}) from None
        return player

    def create_superuser(self, callsign: str, password: str | None = None) -> Player:
        return self.create_user(callsign, password, is_staff=True, is_superuser=True)


class Player(AbstractBaseUser, PermissionsMixin):
    callsign = models.CharField(max_length=callsigns.MAX_CODE_POINTS, unique=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    folded = models.TextField(editable=False, db_default="", help_text="The callsign, to search.")
    is_active = models.BooleanField("active", default=True, help_text="Off for a banned player.")
    is_staff = models.BooleanField("staff", default=False, help_text="May open the admin.")
    scripted = models.BooleanField(default=False, help_text="Made by `memorium simulate`.")
    joined_at = models.DateTimeField(default=timezone.now)
    # Stored as it is, so that it can be shown again. It is random, and opens nothing elsewhere.
    key = models.CharField(max_length=16, editable=False, default="", db_default="")
    key_noted = models.BooleanField(editable=False, default=False, db_default=False)
    keys_withdrawn = models.PositiveIntegerField(editable=False, default=0, db_default=0)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "callsign"

    def save(self, **options: Any) -> None:
        if self._has_new_password:
            self.forgive_guesses()
        fields = options.get("update_fields")
        if fields is None or "key" in fields:
            self._retire_stale_key()
        if (fields is not None and "callsign" not in fields) or self._keeps_callsign():
            super().save(**options)
            return
        if fields is not None:
            options["update_fields"] = {*fields, "digest", "folded"}
        self.digest = self.digest_of(self.callsign)
        self.folded = callsigns.searchable(self.callsign)
        with transaction.atomic():
            super().save(**options)
            self.likenesses.all().delete()
            Likeness.objects.bulk_create(
                Likeness(digest=digest, player=self) for digest in self._likenesses()
            )

    @property
    def may_have_key(self) -> bool:
        return not (self.is_staff or self.is_superuser)

    def current_key(self) -> str:
        """Made when it is first wanted. Empty for staff."""
        if not self.may_have_key:
            return ""
        if not self.key:
            Player.objects.filter(pk=self.pk, key="").update(key=keys.generate(), key_noted=False)
            # Error pages show it too, and no middleware answers for them if the player has gone.
            with suppress(Player.DoesNotExist):
                self.refresh_from_db(fields=["key", "key_noted"])
        return self.key

    def is_opened_by(self, typed: str) -> bool:
        return self.may_have_key and keys.matches(typed, self.key)

    def replace_key(self) -> None:
        """Signs every browser out, since any of them may have come in with the old one."""
        self.key, self.key_noted = keys.generate(), False
        self.keys_withdrawn += 1
        self.save(update_fields=["key", "key_noted", "keys_withdrawn"])

    def get_session_auth_hash(self) -> str:
        mark = super().get_session_auth_hash()
        if not self.keys_withdrawn:
            return mark
        return salted_hmac(
            __name__, f"{mark} {self.keys_withdrawn}", algorithm="sha256"
        ).hexdigest()

    def _retire_stale_key(self) -> None:
        """A new password shuts out whoever knew the key, and no key may lead to the admin."""
        if self.key and not self.may_have_key:
            self.keys_withdrawn += 1
        if self._has_new_password or not self.may_have_key:
            self.key, self.key_noted = "", False

    @property
    def _has_new_password(self) -> bool:
        # Django keeps a password here from when it is set until it is saved.
        return self._password is not None  # type: ignore[attr-defined]

    def forgive_guesses(self) -> None:
        """A player who needs a new key or password has usually been guessing at the old one."""
        reset_attempts(username=callsigns.fold(self.callsign))

    @staticmethod
    def digest_of(callsign: str) -> str:
        return _digest(callsigns.fold(callsign))

    def answers_to(self, typed: str) -> bool:
        return self.digest_of(typed) == self.digest

    def clean(self) -> None:
        if self._keeps_callsign():
            return
        self.callsign = callsigns.tidy(self.callsign)
        try:
            callsigns.validate(self.callsign)
            self._check_free()
        except ValidationError as error:
            raise ValidationError({"callsign": error}) from None

    def _keeps_callsign(self) -> bool:
        """A callsign in use is not judged again, as a newer table may find it a lookalike."""
        stored = Player.objects.filter(pk=self.pk, callsign=self.callsign)
        return self.pk is not None and stored.exists()

    def _check_free(self) -> None:
        others = Player.objects.exclude(pk=self.pk)
        if others.filter(digest=self.digest_of(self.callsign)).exists():
            raise ValidationError(TAKEN, code="taken")
        if twin := others.filter(likenesses__in=self._likenesses()).first():
            raise ValidationError(
                f"That looks too much like “{twin.callsign}”, which is taken. Choose another.",
                code="lookalike",
            )

    def _likenesses(self) -> list[str]:
        return sorted(map(_digest, callsigns.likenesses(self.callsign)))


class Likeness(models.Model):
    """One way in which a callsign can be read. The primary key settles a race for a lookalike."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="likenesses")

    class Meta:
        verbose_name_plural = "likenesses"

    def __str__(self) -> str:
        return self.digest


class HourlyCount(models.Model):
    """How often one address did one thing in one hour. All processes share it."""

    key = models.CharField(max_length=64, primary_key=True)
    hour = models.DateTimeField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.count} in the hour from {self.hour:%H:%M}"


class Receipt(models.Model):
    """What came of a form that signed a browser in. See accounts.repeats."""

    key = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    session_key = models.CharField(max_length=40, default="")
    location = models.TextField()
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Receipt of {self.made_at:%Y-%m-%d %H:%M}"
