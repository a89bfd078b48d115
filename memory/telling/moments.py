"""A moment in one sentence, as the dossier tells it to the player."""

from __future__ import annotations

from arena.records.incidents import is_own_goal
from memory.habits.moments import Happening, KeptMoment
from memory.telling.wording import con_name, habit_name, means, place_name

TITLES: dict[Happening, str] = {
    "death": "Death",
    "kill": "Kill",
    "flawless": "Untouched",
    "ambush": "Ambush",
    "con": "Con",
    "comeback": "Comeback",
    "wait": "Lying in wait",
    "escape": "Escape",
    "breach": "Hack",
    "streak": "Streak",
    "first_win": "First win",
    "win": "Run won",
    "timeout": "Out of time",
    "quit": "Quit",
    "left": "Left",
}
SENTENCES: dict[Happening, str] = {
    "death": "The enemy killed you at {place} with {its}.",
    "kill": "You killed the enemy from {place} with {yours}.",
    "flawless": "You killed the enemy from {place} with {yours}, and it never touched you.",
    "ambush": "The enemy caught you at {place}, and soon killed you.{by_read}",
    "con": "You fooled the enemy with {con} at {place}.",
    "comeback": "You fell to {amount} HP, and still won the level at {place}.",
    "wait": "You lay in wait at {place}.",
    "escape": "You carried the core out at {place}.",
    "breach": "You hacked the winning terminal at {place}.",
    "streak": "At {place}, your winning streak reached {amount} levels.",
    "first_win": "You won your first run at {place}, with {lives} left.",
    "win": "You won the run at {place}, with {lives} left.",
    "timeout": "You ran out of time at {place}.",
    "quit": "You left the run at {place} while you were losing.",
    "left": "You left the run at {place}.",
}
OWN_GOALS: dict[Happening, str] = {
    "death": "You died to {yours} at {place}.",
    "kill": "The enemy died to {its} while you were at {place}.",
}


def title_of(moment: KeptMoment) -> str:
    return "Own goal" if moment.kind == "kill" and is_own_goal(moment.note) else TITLES[moment.kind]


def tell(moment: KeptMoment) -> str:
    sentences = OWN_GOALS if is_own_goal(moment.note) else SENTENCES
    return sentences[moment.kind].format(
        place=place_name(moment.map_id, moment.place),
        its=means(moment.note, "its"),
        yours=means(moment.note, "your"),
        by_read=f" It had a read on {habit_name(moment.note)}." if moment.note else "",
        con=con_name(moment.note),
        amount=moment.amount,
        lives="1 life" if moment.amount == 1 else f"{moment.amount} lives",
    )
