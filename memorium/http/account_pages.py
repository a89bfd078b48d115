"""The account pages that reach into every app."""

from __future__ import annotations

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import PlayerRequest, player_required
from accounts.forms import DeletionForm
from game import clerk
from memorium.data import download
from memorium.data.player_data import delete_player
from memorium.http.streaming import streamed


@require_safe
@player_required
def download_data(request: PlayerRequest) -> StreamingHttpResponse:
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": 'attachment; filename="memorium.json"',
    }
    return streamed(request, download.pieces(request.user.pk), headers)


@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def delete_account(request: PlayerRequest) -> HttpResponse:
    form = DeletionForm(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    clerk.call(delete_player, request.user, by_player=True)
    logout(request)
    messages.success(request, "Your account and all its data are deleted.")
    return redirect("start")
