"""`{% bundled %}` is `{% static %}` for the entry points that scripts/bundle.js lists."""

from django import template
from django.conf import settings
from django.templatetags.static import static

from memorium.http.bundle import bundled_in

register = template.Library()


@register.simple_tag
def bundled(source: str) -> str:
    # In debug mode files are served as they are edited. Otherwise they are the collected copies.
    entries = {} if settings.DEBUG else bundled_in(settings.STATIC_ROOT)
    return static(entries.get(source, source))
