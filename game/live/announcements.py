"""The `state` message, and what it may say before and after the player has picked."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from arena.play.level import Level
from arena.reads import READS
from arena.records.observation import edge_between
from arena.terms import Side, WeaponName, Who
from arena.weapons import WEAPONS
from game.live.messages import Outgoing
from game.live.state import MAX_PAUSES, MatchState, Standing
from memory.habits.tally import PickTally
from memory.telling.calls import Call
from memory.telling.voice import script


@dataclass(frozen=True)
class Reveal:
    """What the enemy had sealed, and the theory behind its weapon."""

    weapon: WeaponName
    picked: WeaponName
    side: Side | None
    expected: str | None
    called: bool | None
    edge: Who | None
    """Whose weapon beats the other's."""
    theories: tuple[str, ...]


def reveal_of(standing: Standing, level: Level) -> Reveal:
    picked, brought = level.record.weapon, level.record.enemy_weapon
    calls = [call for call in standing.revision.calls if _explains(call, brought)]
    expected = calls[0].expected if calls else None
    return Reveal(
        weapon=brought,
        picked=picked,
        side=level.setup.plan.side,
        expected=expected,
        called=None if expected is None else expected == picked,
        edge=edge_between(picked, brought),
        theories=tuple(call.text for call in calls if call.text),
    )


def state_message(state: MatchState, countdown: float) -> Outgoing:
    standing, level = state.standing, state.level
    speech = _speech(state)
    barred = standing.scripted or standing.repeat or state.pauses > MAX_PAUSES
    return {
        "type": "state",
        "phase": state.phase,
        "map": standing.map_id,
        "level": standing.level,
        "stage": standing.stage,
        "order": standing.order,
        "twist": standing.twist,
        "perks": standing.perks,
        "offer": standing.offer,
        "answered": (level.setup.plan if level else standing.revision.plan).ready_for,
        "earned": standing.earned,
        "showdown": standing.showdown,
        "look": asdict(standing.look),
        "attempt": standing.attempt,
        "lives": standing.lives,
        "weapon": standing.weapon,
        "ack": state.queue.ack,
        "countdown": round(max(countdown, 0), 2),
        "paused_by": state.paused_by if state.phase == "paused" else None,
        "pauses_left": max(MAX_PAUSES - state.pauses, 0),
        "ranked": standing.scored and not barred,
        "last": standing.last and asdict(standing.last),
        "noticed": standing.revision.noticed,
        "taunt": standing.revision.taunt,
        "evidence": _evidence(standing, level) if level and standing.scored else {},
        "result": standing.result and asdict(standing.result),
        "difficulty": standing.difficulty,
        "contest": asdict(standing.contest),
        "coaching": standing.coaching and asdict(standing.coaching),
        "changed": standing.revision.changes,
        "tally": _tally(standing, level),
        "reveal": level and asdict(reveal_of(standing, level)),
        "speech": speech,
        "speech_by": standing.revision.script.writer_of(speech or standing.revision.taunt),
        "notice": state.notice,
    }


def _explains(call: Call, brought: WeaponName) -> bool:
    """Recall or a model may overrule a call, whose theory then explains nothing."""
    answered = brought if call.matching else WEAPONS[brought].beats
    return call.subject == "weapon" and call.expected in (None, answered)


def _tally(standing: Standing, level: Level | None) -> dict[str, int] | None:
    tally = standing.revision.tally
    if not tally.total:
        return None
    if level:
        edge = edge_between(level.record.weapon, level.record.enemy_weapon)
        tally += PickTally.of([edge])
    return {"right": tally.right, "total": tally.total}


def _evidence(standing: Standing, level: Level) -> dict[str, str]:
    """A read that a model has added since the last attempt has no sentence of memory's."""
    return {
        read.kind: standing.revision.evidence.get(read.kind) or READS[read.kind].evidence(read)
        for read in level.setup.plan.reads
    }


def _speech(state: MatchState) -> str:
    level = state.level
    if level is None:
        # Between attempts the same line is the taunt.
        return state.speech if state.phase == "over" else ""
    if level.tick or state.phase != "countdown":
        return ""
    said = script.reveal(
        state.standing.revision.script, level.record.weapon, level.record.enemy_weapon
    )
    return said.text if said else ""
