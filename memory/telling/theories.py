"""Its theories of a player's choices, in the words that a friend would use."""

from __future__ import annotations

from arena.levels.definitions import level_name
from arena.maps import map_name
from memory.habits.guessing import OPTIONS, Guess, Subject

HUNCH = "It had a hunch."
A_HABIT = 3
"""Fewer times than this are not spoken of as what the player usually does."""
LATELY = 10
USUALLY = 2 / 3
"""Many theories are tried, so one of them holds half the time for anyone."""

TITLES: dict[Subject, str] = {
    "weapon": "weapon",
    "lane": "opening lane",
    "terminal": "first terminal",
    "exit": "exit",
}
CHOICES: dict[Subject, str] = {
    "weapon": "the {}",
    "lane": "the {} lane",
    "terminal": "the {} terminal",
    "exit": "the {} exit",
}
SITUATIONS = {
    "death": "After a death",
    "win": "After a win",
    "hurt": "After a narrow win",
    "ambush": "After an ambush",
}
PATTERNS = ("step", "sequel", "return", "neglect", "stride", "streak", "pair", "echo", "cycle")
"""The theories that go by the order of the player's own choices."""

BELIEFS = {
    "favourite": "You have a favourite {title}.",
    **dict.fromkeys(PATTERNS, "Your choices of {title} follow a pattern."),
    **dict.fromkeys(
        ("outcome", "outcome step"), "Your {title} depends on whether you just won or died."
    ),
    "hurt": "A narrow win changes your {title}.",
    "ambush": "An ambush changes your {title}.",
    "map": "Your {title} depends on the map.",
    "level": "Your {title} depends on the level.",
    **dict.fromkeys(("answer", "result"), "Your {title} depends on what it did last."),
    "bluff": "Your {title} depends on what it thinks you favour.",
    "lane": "Your {title} goes with your opening lane.",
}
"""None says which choice comes next."""

ANSWERS = (
    "You tend to copy its last weapon.",
    "You tend to take what beats its last weapon.",
)
"""By the step from its last weapon to the player's next."""


def belief(subject: Subject, theory: str) -> str:
    return BELIEFS[_family(theory)].format(title=TITLES[subject])


def account_of(guess: Guess, choices: str) -> str:
    """The simplest true thing that points to the guess, in ten words or fewer.

    `choices` are the player's latest, as a `Guesser` keeps them. The guess itself comes from a
    mixture of theories, most of which take longer to explain than a reveal lasts.
    """
    choice, digit = _named(guess.subject, guess.choice), str(guess.choice)
    running, latest = len(choices) - len(choices.rstrip(digit)), choices[-LATELY:]
    if running >= A_HABIT:
        return f"You took {choice} the last {running} times."
    if rule := _rule(guess, choices[-1:]):
        return rule
    if latest.count(digit) >= max(A_HABIT, len(latest) // 2 + 1):
        return f"Lately you took {choice} {latest.count(digit)} times in {len(latest)}."
    if running:
        return f"You took {choice} {'last time' if running == 1 else 'the last 2 times'}."
    return HUNCH


def _rule(guess: Guess, last: str) -> str | None:
    """The leading theory, if it is quickly said and has usually held."""
    subject, name, case = guess.subject, _family(guess.opinion.theory.name), guess.opinion.case
    steps, choice = guess.opinion.steps[-LATELY:], _named(subject, guess.choice)
    if steps.count(str(guess.step)) < max(A_HABIT, USUALLY * len(steps)):
        return None
    if case in SITUATIONS and not guess.opinion.theory.relative:
        return f"{SITUATIONS[str(case)]}, you favour {choice}."
    if name == "map":
        return f"In the {map_name(str(case))}, you favour {choice}."
    if name == "level":
        return f"In {level_name(int(case))}, you favour {choice}."
    if name == "sequel" and case != guess.choice:
        return f"After {_named(subject, int(case))}, you favour {choice}."
    if name == "answer" and subject == "weapon" and guess.step < len(ANSWERS):
        return ANSWERS[guess.step]
    if name == "lane" and not guess.step:
        return f"You usually take the {subject} in your lane."
    if name in PATTERNS and str(guess.choice) != last:
        return f"It thought that {choice} was due."
    return None


def _named(subject: Subject, choice: int) -> str:
    return CHOICES[subject].format(OPTIONS[subject][choice])


def _family(theory: str) -> str:
    """Cycles of every length are told alike."""
    return theory.rstrip(" 0123456789")
