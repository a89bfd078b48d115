"""Every route of the site, read from its URL configuration."""

from django.urls import get_resolver, reverse


def addresses(run_id):
    """Each route's address by name, for a run's first attempt where it takes one."""
    values = {"run_id": run_id, "number": 1, "kind": "lane", "token": "unknown"}
    named = {
        ":".join(filter(None, [getattr(entry, "namespace", None), route.name])): route
        for entry in get_resolver().url_patterns
        if not str(entry.pattern).startswith("admin/")
        for route in getattr(entry, "url_patterns", [entry])
    }
    return {
        name: reverse(name, kwargs={key: values[key] for key in route.pattern.converters})
        for name, route in named.items()
    }
