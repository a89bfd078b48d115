"""The portrait's shapes as SVG."""

from __future__ import annotations

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cases.portrait.shapes import INK, Art, Shape

MARGIN = 6
SMALLEST_VIEW = 44


def markup(art: Art) -> SafeString:
    return format_html_join("", "{}", ((_element(shape),) for shape in art))


def view_of(art: Art) -> str:
    """The `viewBox` of a square close-up."""
    discs = [(x, y, shape.radius) for shape in art for x, y in shape.points]
    left, right = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
    top, bottom = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
    side = max(max(right - left, bottom - top) + 2 * MARGIN, SMALLEST_VIEW)
    return f"{(left + right - side) / 2:.0f} {(top + bottom - side) / 2:.0f} {side:.0f} {side:.0f}"


def _element(shape: Shape) -> SafeString:
    points = [(f"{round(x, 1):g}", f"{round(y, 1):g}") for x, y in shape.points]
    literal = shape.colour.startswith("#")
    colour = shape.colour if literal else "currentColor"
    given: dict[str, object] = {} if literal else {"class": f"is-{shape.colour}"}
    if shape.radius:
        tag = "circle"
        given |= {"cx": points[0][0], "cy": points[0][1], "r": f"{shape.radius:.3g}"}
    else:
        tag = "polyline" if shape.width else "polygon"
        given["points"] = " ".join(map(",".join, points))
    if shape.width:
        given |= {"fill": "none", "stroke": colour, "stroke-width": f"{shape.width:.3g}"}
    else:
        given["fill"] = colour
    if shape.edge:
        given |= {"stroke": INK, "stroke-width": shape.edge}
    if shape.alpha < 1:
        given["opacity"] = shape.alpha
    return format_html("<{} {}/>", tag, format_html_join(" ", '{}="{}"', given.items()))
