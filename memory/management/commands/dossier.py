from __future__ import annotations

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from accounts.lookup import player_named
from arena.levels.definitions import level_name
from arena.plan import Read
from memory import facade, services
from memory.management.trace_text import printed
from memory.strategy.pipeline import RULES
from memory.telling.briefing import Briefing
from memory.telling.evidence import status_of
from memory.telling.lessons import lessons_learned, rehearsal_news
from memory.telling.moments import tell
from memory.telling.voice.choosing import writer_of
from memory.telling.voice.speaking import greet
from memory.telling.wording import author_name, count, place_name

STRANGER = "The enemy remembers nothing: this player is a stranger."


class Command(BaseCommand):
    help = "Show what the enemy remembers about a player, and its plan for their next run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("callsign")
        parser.add_argument("--json", action="store_true", help="print JSON and nothing else")
        parser.add_argument("--trace", action="store_true", help="show how the plan was made")

    def handle(self, *_: Any, callsign: str, **options: Any) -> None:
        player = player_named(callsign)
        if not options["trace"]:
            briefing = facade.current_briefing(player)
            self.stdout.write(_as_json(briefing) if options["json"] else _as_text(briefing))
            return
        made = facade.walkthrough(player)
        if options["json"]:
            self.stdout.write(json.dumps(made and asdict(made), indent=2))
        else:
            self.stdout.write("\n".join(printed(made)) if made else STRANGER)


def _greeting(briefing: Briefing) -> str:
    return greet(briefing.chronicle, timezone.now(), briefing.lines)


def _greeting_by(briefing: Briefing) -> str:
    return writer_of(_greeting(briefing), briefing.lines) or RULES


def _evidence(read: Read, briefing: Briefing) -> str:
    status = status_of(read, briefing.reads)
    return status.evidence if status else ""


def _as_json(briefing: Briefing) -> str:
    plan, graph = briefing.plan, briefing.graph
    report = {
        "runs_remembered": briefing.runs,
        "source": briefing.source,
        "dossier": " ".join(briefing.dossier),
        "plan": {
            "weapon": plan.weapon,
            "stance": plan.stance,
            "aggression": plan.aggression,
            "side": plan.side,
            "reads": [
                {**asdict(read), "evidence": _evidence(read, briefing)} for read in plan.reads
            ],
        },
        "strategist": briefing.strategist,
        "reason": briefing.reason,
        "reason_by": briefing.reason_by,
        "footwork": " ".join(briefing.insight.footwork),
        "rehearsal": {
            "text": rehearsal_news(briefing),
            "fights": briefing.rehearsed.scenes,
            "lessons": [
                {
                    "name": one.lesson.name,
                    "deed": one.lesson.deed,
                    "tell": one.lesson.tell,
                    "answer": one.lesson.answer,
                    "by": briefing.rehearsed.tryouts[one.lesson.name].by,
                    "new": one.new,
                }
                for one in lessons_learned(briefing)
            ],
        },
        "greeting": _greeting(briefing),
        "greeting_by": _greeting_by(briefing),
        "moments": [
            {
                "run": moment.run,
                "level": moment.level,
                "place": place_name(moment.map_id, moment.place),
                "text": tell(moment),
                "kind": moment.kind,
                "map": moment.map_id,
            }
            for moment in briefing.chronicle.moments
        ],
        "graph": {
            "source": graph.source,
            "nodes": [asdict(node) for node in graph.nodes],
            "edges": [asdict(edge) for edge in graph.edges],
        },
    }
    return json.dumps(report, indent=2)


def _as_text(briefing: Briefing) -> str:
    if not briefing.runs:
        return STRANGER
    return "\n".join(
        [
            f"{briefing.source_name}, {count(briefing.runs, 'run')} remembered",
            f"  “{_greeting(briefing)}” (by {author_name(_greeting_by(briefing))})",
            *(f"  {sentence}" for sentence in briefing.dossier),
            *(f"  {sentence}" for sentence in briefing.insight.footwork),
            briefing.credit,
            f"  {briefing.reason}",
            *(f"  {held.title} ({held.status}): {held.evidence}" for held in briefing.reads),
            *_rehearsal(briefing),
            "Moments",
            *(
                f"  Run {moment.run}, {level_name(moment.level)}: {tell(moment)}"
                for moment in briefing.chronicle.moments
            ),
        ]
    )


def _rehearsal(briefing: Briefing) -> Iterator[str]:
    if news := rehearsal_news(briefing):
        yield "Rehearsal"
        yield f"  {news}"
    for one in lessons_learned(briefing, services.model_name()):
        yield f"  To {one.lesson.deed}. {one.credit}."
        yield f"    Tell: {one.lesson.tell}"
        yield f"    Answer: {one.lesson.answer}"
