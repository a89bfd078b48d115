"""Answers a request whose player was deleted, from another tab, while it was being served."""

from __future__ import annotations

from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Player


class DeletedPlayerMiddleware(MiddlewareMixin):
    """Any row of theirs can go between two queries, so no view checks for itself."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        missing_row = isinstance(error, ObjectDoesNotExist | DatabaseError)
        if not missing_row or isinstance(error, OperationalError):
            return None
        if request.user.pk is None or Player.objects.filter(pk=request.user.pk).exists():
            return None
        logout(request)
        messages.info(request, "That account has been deleted.")
        return redirect("start")
