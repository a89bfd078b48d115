"""Every route of the site, read from its URL configuration."""

from django.urls import get_resolver, reverse


def addresses(run_id):
    """Each route's address by name, for a run's first attempt where it takes one."""
    values = {"run_id": run_id, "number": 1, "kind": "lane"}
    return {
        route.name: reverse(route.name, kwargs={k: values[k] for k in route.pattern.converters})
        for entry in get_resolver().url_patterns
        if not str(entry.pattern).startswith("admin/")
        for route in getattr(entry, "url_patterns", [entry])
    }
