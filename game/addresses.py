"""`<id:...>` in a URL pattern: a number that fits the database's keys."""

from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"
