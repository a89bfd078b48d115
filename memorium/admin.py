"""Players in the admin. It lives here because moderating a player reaches into every app."""

from __future__ import annotations

from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AuthenticationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.models import Player
from accounts.moderation import CallsignSearchAdmin
from accounts.sign_in_forms import SecretField, SignInForm
from game import clerk
from game.lifecycle import end_all_play, erase_memory
from memorium.data.player_data import delete_player
from memory import facade
from memory.models import Memory
from shadows import links


class StaffSignInForm(AdminAuthenticationForm, SignInForm):
    """The admin's own checks, under the same limit on wrong passwords as the game's form."""

    password = SecretField("Password")

    def get_invalid_login_error(self) -> ValidationError:
        return AuthenticationForm.get_invalid_login_error(self)


admin.site.login_form = StaffSignInForm
admin.site.site_header = admin.site.site_title = "Memorium admin"


class PlayerForm(UserChangeForm[Player]):
    class Meta:
        model = Player
        fields = ("callsign",)

    def clean(self) -> dict[str, Any] | None:
        promoted = any(self.cleaned_data.get(right) for right in ("is_staff", "is_superuser"))
        if promoted and self.instance.may_have_key and not self.instance.has_usable_password():
            raise ValidationError("Staff have no key, so give this player a password first.")
        return super().clean()


@admin.register(Player)
class PlayerAdmin(CallsignSearchAdmin, UserAdmin[Any]):
    form = PlayerForm
    list_display = ("callsign", "is_active", "runs_remembered", "scripted", "joined_at")
    list_filter = ("is_active", "is_staff", "scripted")
    list_select_related = ("memory",)
    search_fields = ("callsign",)
    ordering = ("-pk",)
    actions = ("give_key", "ban", "unban", "erase")
    fieldsets = (
        (None, {"fields": ("callsign", "password", "is_active", "joined_at", "last_login")}),
        ("Play", {"fields": ("played", "dossier", "memory_state")}),
        ("Staff", {"fields": ("is_staff", "is_superuser", "groups"), "classes": ("collapse",)}),
    )
    readonly_fields = ("joined_at", "last_login", "played", "dossier", "memory_state")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        """A moderator who could reset a superuser's password would be a superuser."""
        players = super().get_queryset(request)
        if request.user.is_superuser:
            return players
        return players.filter(is_staff=False, is_superuser=False)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        rights = () if request.user.is_superuser else ("is_staff", "is_superuser", "groups")
        own = ("is_active",) if obj == request.user else ()
        return (*self.readonly_fields, *rights, *own)

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not obj.is_active:
            # The admin saves inside a transaction, which the clerk would wait for.
            transaction.on_commit(partial(clerk.call, _put_out, obj))

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        transaction.on_commit(partial(clerk.call, delete_player, obj))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            clerk.call(delete_player, player)

    @admin.display(ordering="memory__run_count")
    def runs_remembered(self, player: Player) -> int:
        return player.memory.run_count if hasattr(player, "memory") else 0

    def played(self, player: Player) -> str:
        return format_html_join(
            ", ",
            '<a href="{}?player={}">{} ({})</a>',
            (
                (reverse(f"admin:{listing}_changelist"), player.pk, title, rows.count())
                for title, listing, rows in (
                    ("Runs", "game_run", player.runs),
                    ("scores", "scores_score", player.scores),
                    ("cases", "cases_case", player.cases),
                    ("daily runs tried", "game_firsttry", player.first_tries),
                    ("perks earned", "game_earnedperk", player.perks),
                )
            ),
        )

    def dossier(self, player: Player) -> str:
        return " ".join(facade.current_briefing(player).dossier) or "A stranger."

    def memory_state(self, player: Player) -> str:
        label = facade.status(player).label
        memory = Memory.objects.filter(player=player).first()
        if memory is None:
            return label
        address = reverse("admin:memory_memory_change", args=[memory.pk])
        return format_html('<a href="{}">{}</a> {}', address, label, memory.last_error)

    @admin.action(description="Give a new key", permissions=["change"])
    def give_key(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            if not player.may_have_key:
                self.message_user(request, f"{player} is staff, and has no key.", messages.ERROR)
                continue
            player.replace_key()
            player.forgive_guesses()
            self.log_change(request, player, "Given a new key.")
            self.message_user(request, f"The key of {player} is now {player.key}")

    @admin.action(description="Ban: end live play and hide scores", permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        if queryset.filter(pk=request.user.pk or 0).exists():
            self.message_user(request, "You cannot ban yourself.", messages.ERROR)
            return
        players = list(queryset)
        queryset.update(is_active=False)
        for player in players:
            clerk.call(_put_out, player)
        self._report(request, players, "Banned")

    @admin.action(description="Lift the ban", permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        players = list(queryset)
        queryset.update(is_active=True)
        self._report(request, players, "Ban lifted")

    @admin.action(description="Erase enemy memory", permissions=["change"])
    def erase(self, request: HttpRequest, queryset: QuerySet[Player]) -> HttpResponse | None:
        players = list(queryset)
        if "confirmed" not in request.POST:
            context = {"title": "Erase enemy memory?", "players": players}
            context.update(self.admin_site.each_context(request))
            return render(request, "admin/confirm_erase.html", context)
        for player in players:
            clerk.call(erase_memory, player)
        self._report(request, players, "Memory erased")
        return None

    def _report(self, request: HttpRequest, players: list[Player], done: str) -> None:
        for player in players:
            self.log_change(request, player, f"{done}.")
        self.message_user(request, f"{done}: {', '.join(map(str, players))}.")


def _put_out(player: Player) -> None:
    """What a ban ends for good: lifting it revives no link and no run."""
    links.withdraw(player)
    end_all_play(player)
