"""Each player's memory state and rehearsal, and the forgets that Cognee has yet to confirm."""

from __future__ import annotations

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from accounts.moderation import ReadOnlyAdmin
from memory import archive, facade, publishing, services
from memory.jobs import backlog, call_limits
from memory.models import Erasure, Memory, RehearsalJob
from memory.telling.wording import count

NARRATIVES_SHOWN = 3


class JobAdmin(ReadOnlyAdmin):
    """Read-only but for the retry, since workers write these rows under leases."""

    actions = ("retry",)
    ordering = ("due_at",)

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)

    @admin.action(description="Retry what is owed now", permissions=["retry"])
    def retry(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        if obstacle := self.obstacle():
            self.message_user(request, obstacle, messages.WARNING)
            return
        call_limits.lift_pauses()
        self.message_user(request, f"Queued {count(self.make_due(queryset), 'job')}.")

    def obstacle(self) -> str:
        return "" if services.any_configured() else "No service is configured."

    def make_due(self, queryset: QuerySet[Any]) -> int:
        return queryset.update(due_at=timezone.now())


@admin.register(Memory)
class MemoryAdmin(JobAdmin):
    list_display = ("player", "run_count", "stage", "failures", "due_at", "last_error")
    list_filter = ("stage",)
    list_select_related = ("player",)
    search_fields = ("player__callsign",)
    fields = (
        *list_display,
        "dataset",
        "source",
        "dossier",
        "plan",
        "trace_link",
        "latest_narratives",
    )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.trace_view)
        return [path("<uuid:pk>/trace/", view, name="memory_memory_trace"), *super().get_urls()]

    def trace_view(self, request: HttpRequest, pk: UUID) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        player = get_object_or_404(Memory, pk=pk).player
        context = {"made": facade.walkthrough(player), "status": facade.status(player)}
        return render(request, "memory/trace.html", {"subject": player, **context})

    @admin.display(description="Trace")
    def trace_link(self, memory: Memory) -> str:
        address = reverse("admin:memory_memory_trace", args=[memory.pk])
        return format_html('<a href="{}">How this plan was made</a>', address)

    def make_due(self, queryset: QuerySet[Memory]) -> int:
        owed = [memory for memory in queryset if backlog.falls_short(publishing.newest(memory))]
        for memory in owed:
            backlog.owe(memory)
        return len(owed)

    def source(self, memory: Memory) -> str:
        return publishing.newest(memory).source_name

    def dossier(self, memory: Memory) -> str:
        return " ".join(publishing.newest(memory).dossier)

    def plan(self, memory: Memory) -> str:
        briefing = publishing.newest(memory)
        return f"{briefing.reason} ({briefing.credit}.)"

    def latest_narratives(self, memory: Memory) -> str:
        runs = memory.runs.order_by("-number")[:NARRATIVES_SHOWN]
        return format_html_join("", "<p>{}</p>", runs.values_list("narrative"))


@admin.register(RehearsalJob)
class RehearsalAdmin(JobAdmin):
    list_display = ("memory", "after_run", "scenes", "failures", "due_at", "last_error")
    list_select_related = ("memory__player",)
    search_fields = ("memory__player__callsign",)
    fields = (*list_display, "lessons")

    def obstacle(self) -> str:
        return "" if settings.REHEARSAL_SECONDS else "REHEARSAL_SECONDS is 0, so rehearsal is off."

    def make_due(self, queryset: QuerySet[RehearsalJob]) -> int:
        return queryset.filter(failures__gt=0).update(due_at=timezone.now(), failures=0)

    def lessons(self, job: RehearsalJob) -> str:
        found = archive.knowledge_of(job.memory).career.rehearsed
        held = ((name, found.tryouts[name]) for name in found.held_up)
        return (
            ", ".join(f"{name} ({one.gain:+.0f} HP, by {one.by})" for name, one in held) or "None"
        )


@admin.register(Erasure)
class ErasureAdmin(JobAdmin):
    list_display = ("dataset", "confirmed", "failures", "due_at", "last_error")
    fields = list_display
