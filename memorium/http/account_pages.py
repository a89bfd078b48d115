"""The account pages that reach into every app."""

from __future__ import annotations

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from filelock import FileLock

from accounts.access import PlayerRequest, player_required
from accounts.forms import DeletionForm
from game import clerk
from memorium.data.player_data import delete_player, export_json


@require_safe
@never_cache
@player_required
def download_data(request: PlayerRequest) -> HttpResponse:
    # One at a time, so that the clerk always has threads left for the ends of levels.
    with FileLock(settings.DATA_DIR / "download.lock"):
        data = clerk.call(export_json, request.user.pk)
    return HttpResponse(
        data,
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="memorium.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@player_required
def delete_account(request: PlayerRequest) -> HttpResponse:
    form = DeletionForm(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    clerk.call(delete_player, request.user)
    logout(request)
    messages.success(request, "Your account and all its data are deleted.")
    return redirect("start")
