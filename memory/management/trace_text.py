"""How this plan was made, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent

from memory.telling.trace import Step
from memory.telling.trust import Chart
from memory.telling.walkthrough import Walkthrough

POINTS = 10
"""Of a curve."""


def printed(made: Walkthrough) -> Iterator[str]:
    yield f"How this plan was made, after run {made.run}"
    for stop in made.stops:
        yield f"\n{stop.node.capitalize()}"
        if not stop.steps:
            yield f"  {stop.gist}"
        for step in stop.steps:
            yield from _step(step)
        if stop.node == "remember":
            yield from _quoted("Narrative", made.narrative)
    yield f"\nPlan\n  {made.gist}"
    for part in made.parts:
        alone = f" (the rules alone: {part.by_rules})" if part.changed else ""
        yield f"    {part.title}: {part.planned}{alone}"
    for credit in made.credits:
        yield f"    {credit.what}, by {credit.by}: {credit.text}"
    for chart in made.charts:
        yield from _chart(chart)


def _step(step: Step) -> Iterator[str]:
    yield f"  By {step.author}, {'failed after' if step.failed else 'in'} {step.time}: {step.gist}"
    yield from _quoted("Instructions", step.instructions)
    yield from _quoted("Question", step.question)
    yield from _quoted("Answer", step.answer)
    for ruling in (*step.kept, *step.dropped):
        yield f"    {'Kept' if ruling.kept else 'Dropped'} {ruling.field}: {ruling.value}"
        if ruling.why:
            yield f"      {ruling.why}"


def _quoted(title: str, text: str) -> Iterator[str]:
    if text:
        yield f"    {title}:\n{indent(text, '      | ')}"


def _chart(chart: Chart) -> Iterator[str]:
    yield f"\nTrust in theories of your {chart.title} (%), choices {chart.first} to {chart.last}"
    yield f"  {chart.record}"
    for curve in (*chart.leading, *chart.others):
        last = len(curve.shares) - 1
        points = sorted({round(last * point / (POINTS - 1)) for point in range(POINTS)})
        yield f"{''.join(f'{curve.shares[point]:4}' for point in points)}  {curve.says}"
