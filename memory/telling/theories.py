"""Each theory in plain words: as a claim about the coming choice, and as a belief in general."""

from __future__ import annotations

from arena.levels.definitions import level_name
from arena.maps import map_name
from memory.habits.guessing import OPTIONS, Guess, Subject
from memory.habits.theories import LONGEST_STREAK

TITLES: dict[Subject, str] = {
    "weapon": "weapon",
    "lane": "opening lane",
    "terminal": "first terminal",
    "exit": "exit",
}
DEEDS: dict[Subject, str] = {
    "weapon": "take the {}",
    "lane": "open by the {} lane",
    "terminal": "make for the {} terminal first",
    "exit": "make for the {} exit",
}
SITUATIONS = {
    "death": "After a death",
    "win": "After a win",
    "hurt": "After a win that left you badly hurt",
    "no hurt": "Unless you have just won badly hurt,",
    "ambush": "After an ambush",
    "no ambush": "Unless you have just been ambushed,",
}

BELIEFS = {
    "favourite": "You have a favourite {title}.",
    "step": "Your last {title} tells it your next.",
    "sequel": "Each {title} of yours has a usual one to follow it.",
    "return": "Your {title} follows from the one before last.",
    "neglect": "Your {title} follows from the one that you have neglected longest.",
    "stride": "How you last changed your {title} tells it how you will next.",
    "streak": "It knows how long you keep to one {title}.",
    "pair": "Your last two choices of {title} tell it your next.",
    "echo": "You repeat whole sequences in your choice of {title}.",
    "cycle": "Your {title} goes round in a cycle.",
    "outcome": "Your {title} depends on whether you won or died.",
    "outcome step": "Whether you change your {title} depends on whether you won or died.",
    "hurt": "Your {title} depends on whether you have just been badly hurt.",
    "ambush": "Your {title} depends on whether you have just been ambushed.",
    "map": "Your {title} depends on the map.",
    "level": "Your {title} depends on the level.",
    "answer": "Your {title} is an answer to its own last move.",
    "result": "Your {title} depends on who out-guessed whom last time.",
    "bluff": "Your {title} turns on what it takes for your favourite.",
    "lane": "Your {title} goes with your opening lane.",
}
"""None says which choice comes next."""

ANCHORS = {
    "return": "your {title} before last",
    "neglect": "the {title} that you have neglected longest",
    "echo": "the {title} that came next when you last made these choices",
    "bluff": "your most used {title}",
    "lane": "the lane that it expects you in",
}


def belief(subject: Subject, theory: str) -> str:
    return BELIEFS[theory.rstrip(" 0123456789")].format(title=TITLES[subject])


def claim(guess: Guess) -> str:
    """What the player does in such a case, as a sentence without its full stop."""
    words = f"{_case(guess)} you {_deed(guess)}".strip()
    return words[0].upper() + words[1:]


def _case(guess: Guess) -> str:
    subject, name, case = guess.subject, guess.opinion.theory.name, guess.opinion.case
    options, title = OPTIONS[subject], TITLES[subject]
    if case in SITUATIONS:
        return SITUATIONS[str(case)]
    if name in ("sequel", "pair"):
        chosen = " and then ".join(f"the {options[int(digit)]}" for digit in str(case))
        return f"after {chosen},"
    if name == "stride":
        return f"after you {_step(subject, int(case), f'your last {title}')},"
    if name == "streak":
        more = " or more" if case == LONGEST_STREAK else ""
        streak = f"{case}{more} fights in a row with one" if case != 1 else "one fight with a new"
        return f"after {streak} {title},"
    if name == "result" and subject == "weapon":
        return ("after equal weapons,", "after out-picking it,", "after being out-picked,")[
            int(case)
        ]
    if name == "result":
        missed = f"after you go {('right', 'left')[int(case) - 1]} of its guess,"
        return missed if case else "after it guesses right,"
    if name.startswith("cycle"):
        return f"at this point in a cycle of {name.split()[1]},"
    if name == "map":
        return f"in the {map_name(str(case))}"
    return f"in {level_name(int(case))}" if name == "level" else ""


def _deed(guess: Guess) -> str:
    subject, theory = guess.subject, guess.opinion.theory
    if not theory.relative:
        return DEEDS[subject].format(guess.expected)
    if theory.name == "answer":
        anchor = "its last weapon" if subject == "weapon" else "the side that it last expected"
    else:
        anchor = ANCHORS.get(theory.name, "your last {title}").format(title=TITLES[subject])
    return _step(subject, guess.step, anchor)


def _step(subject: Subject, step: int, anchor: str) -> str:
    if not step:
        return f"{'keep to' if anchor.startswith('your last') else 'go with'} {anchor}"
    if subject == "weapon":
        return f"take what {'beats' if step == 1 else 'loses to'} {anchor}"
    return f"go one {'right' if step == 1 else 'left'} of {anchor} (wrapping round)"
