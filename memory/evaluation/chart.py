"""A chart of win rates, as SVG."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

WIDTH, HEIGHT = 760, 380
LEFT, RIGHT, TOP, BOTTOM = 64, 590, 60, 320
GROUND, GRID, INK = "#0a0c10", "#252b36", "#c9d1dc"
COLOURS = ("#ff5a47", "#4fd6ff", "#f2c14e")
LABEL_GAP = 18


def chart(
    curves: dict[str, list[float]],
    title: str = "Levels won by scripted players, run by run",
    axis: str = "Run",
    marks: Sequence[str] = (),
) -> str:
    """Without `marks`, the points are numbered from 1."""
    marks = marks or [str(place + 1) for place in range(max(map(len, curves.values())))]
    xs = [LEFT + (RIGHT - LEFT) * place // (len(marks) - 1) for place in range(len(marks))]
    parts = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="{GROUND}"/>',
        _text(LEFT, 34, title, size=17),
        _text((LEFT + RIGHT) // 2, BOTTOM + 44, axis, "middle"),
        *(_text(x, BOTTOM + 22, mark, "middle") for x, mark in zip(xs, marks, strict=True)),
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{LEFT} {_y(rate)}H{RIGHT}" stroke="{GRID}"/>')
        parts.append(_text(LEFT - 10, _y(rate) + 4, f"{rate:.0%}", "end"))

    colours = dict(zip(curves, COLOURS, strict=False))
    label_y = 0
    for label, curve in sorted(curves.items(), key=lambda item: -item[1][-1]):
        points = " ".join(f"{x},{_y(rate)}" for x, rate in zip(xs, curve, strict=True))
        colour = colours[label]
        label_y = max(_y(curve[-1]) + 4, label_y + LABEL_GAP)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="3"/>'
        )
        parts.append(_text(RIGHT + 12, label_y, label, colour=colour))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return "\n".join([f'{head} font-family="sans-serif">', *parts, "</svg>\n"])


def _y(rate: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * rate)


def _text(
    x: int, y: int, text: str, anchor: str = "start", size: int = 14, colour: str = INK
) -> str:
    style = f'text-anchor="{anchor}" font-size="{size}" fill="{colour}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
