"""Guessing a player's next choice with a mixture of theories, each trusted as it has earned."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, log
from typing import Literal, NamedTuple

from arena.terms import SIDES, WEAPON_NAMES
from memory.habits.situations import ComingFight
from memory.habits.theories import FAVOURITE, THEORIES, Clues, Theory

Subject = Literal["weapon", "lane", "terminal", "exit"]
OPTIONS: dict[Subject, tuple[str, ...]] = {
    "weapon": WEAPON_NAMES,
    "lane": SIDES,
    "terminal": SIDES,
    "exit": SIDES,
}

CHOICES_KEPT = 60
CASES_KEPT = 30
"""How many of the latest times that a case came up are counted."""
PRIOR = 0.5
"""The count that each choice starts with."""
FADE = 0.93
"""What is left of a count each time that its case comes up again."""
CREDIT_FADE = 0.93
FORM_FADE = 0.9
OUT_GUESSED = -2.5
"""The form below which it draws at random."""
CONVINCING = 1.5
"""The credit at which a theory is worth telling the player about."""
PLANTED, PATIENCE = 6, 5
"""After so many like choices in a row, it takes so many others for slips. That works once."""
DEPARTURES = re.compile(rf"(\d)\1{{{PLANTED - 1}}}((?:(?!\1)\d){{1,{PATIENCE}}})$")
SHAKEN = OUT_GUESSED - 0.2
"""Its form when it finds that they were no slips."""

RIGHT, WRONG, FOILED = "+", "-", "!"
"""A guess is foiled when the player picks what beats the enemy's answer to it."""
RECOVERY = {RIGHT: 0.12, WRONG: 0.04, FOILED: 0.0}
"""What a guess adds to its form while it draws at random. It is slow, so it is no use as bait."""


class Opinion(NamedTuple):
    """What one theory makes of the coming choice."""

    theory: Theory
    case: int | str
    anchor: int
    steps: str
    """What the player did each time that this case came up, oldest first."""
    odds: tuple[float, ...]


@dataclass(frozen=True)
class Guess:
    subject: Subject
    choice: int
    opinion: Opinion
    """The one that did most to make this the guess."""
    out_guessed: bool

    @property
    def expected(self) -> str:
        return OPTIONS[self.subject][self.choice]

    @property
    def step(self) -> int:
        """The guess as its theory counts it."""
        return (self.choice - self.opinion.anchor) % len(OPTIONS[self.subject])


@dataclass(frozen=True)
class Guesser:
    """All that the enemy keeps about one kind of choice. Its size has a bound."""

    subject: Subject
    made: int = 0
    choices: str = ""
    cases: dict[str, str] = field(default_factory=dict)
    credit: dict[str, float] = field(default_factory=dict)
    """By theory: its fading log-likelihood, over that of a blind guess."""
    results: str = ""
    """Of its latest guesses, whether or not it acted on them."""
    form: float = 0.0
    last_guess: int | None = None
    conned: bool = False
    """Whether the player has ever planted a favourite and then left it."""

    @property
    def out_guessed(self) -> bool:
        return self.form < OUT_GUESSED

    @property
    def convinced(self) -> bool:
        """Whether its best theory has done clearly better than blind guessing."""
        return self.credit.get(self.best_theory.name, 0.0) > CONVINCING

    @property
    def sees_slips(self) -> bool:
        """Whether it takes the latest choices for slips from a planted favourite."""
        return bool(self._departures(self.choices))

    @property
    def best_theory(self) -> Theory:
        if self.sees_slips:
            return FAVOURITE
        return max((one for one in THEORIES if one.name in self.credit), key=self.trust)

    def guess(self, coming: ComingFight, lane: int | None = None) -> Guess | None:
        """None until it has something to go by."""
        return self._mix(self._opinions(coming, lane))

    def after(self, chosen: str, coming: ComingFight, lane: int | None = None) -> Guesser:
        options = OPTIONS[self.subject]
        choice, opinions = options.index(chosen), self._opinions(coming, lane)
        cases = dict(self.cases)
        credit = {name: CREDIT_FADE * earned for name, earned in self.credit.items()}
        for theory, case, anchor, steps, odds in opinions:
            step = (choice - anchor) % len(options)
            cases[f"{theory.name}/{case}"] = f"{steps}{step}"[-CASES_KEPT:]
            credit[theory.name] = credit.get(theory.name, 0.0) + log(odds[choice] * len(options))
        guess = self._mix(opinions)
        result = _result(guess, choice) if guess else ""
        choices = f"{self.choices}{choice}"[-CHOICES_KEPT:]
        conned = self._departures(choices) == PATIENCE
        form = self._form(guess, result) if guess else self.form
        return Guesser(
            self.subject,
            made=self.made + 1,
            choices=choices,
            cases=cases,
            credit=credit,
            results=(self.results + result)[-CASES_KEPT:],
            form=SHAKEN if conned else form,
            last_guess=guess.choice if guess else None,
            conned=self.conned or conned,
        )

    def trust(self, theory: Theory) -> float:
        return exp(self.credit.get(theory.name, 0.0) - theory.doubt)

    def _opinions(self, coming: ComingFight, lane: int | None) -> list[Opinion]:
        options, answer = OPTIONS[self.subject], self.last_guess
        if self.subject == "weapon":
            answer = options.index(coming.enemy_weapon) if coming.enemy_weapon else None
        clues = Clues(coming, self.choices, self.made, len(options), answer, lane)
        opinions = []
        for theory in THEORIES:
            case, anchor = theory.case(clues), theory.anchor(clues)
            if case is not None and anchor is not None:
                steps = self.cases.get(f"{theory.name}/{case}", "")
                odds = _odds(theory.presumed + steps, len(options))
                turned = odds[-anchor:] + odds[:-anchor]
                opinions.append(Opinion(theory, case, anchor, steps, turned))
        return opinions

    def _mix(self, opinions: list[Opinion]) -> Guess | None:
        if slips := self._departures(self.choices):
            favourite = next(one for one in opinions if one.theory is FAVOURITE)
            return Guess(self.subject, int(self.choices[-slips - 1]), favourite, self.out_guessed)
        voices = [(self.trust(one.theory), one) for one in opinions if one.steps]
        if not voices:
            return None
        odds = [
            sum(trust * one.odds[choice] for trust, one in voices)
            for choice in range(len(OPTIONS[self.subject]))
        ]
        choice = odds.index(max(odds))
        # Of the theories that agree with the mixture, the one with most say in it.
        _, opinion = max(voices, key=lambda one: one[0] * (one[1].odds[choice] - 1 / len(odds)))
        return Guess(self.subject, choice, opinion, self.out_guessed)

    def _departures(self, choices: str) -> int:
        """How many choices in a row it has taken for slips from a planted favourite."""
        found = None if self.conned else DEPARTURES.search(choices[-PLANTED - PATIENCE :])
        return len(found[2]) if found else 0

    def _form(self, guess: Guess, result: str) -> float:
        """A fading score, which stays near zero if its guesses are no better than chance."""
        if self.out_guessed:
            return self.form + RECOVERY[result]
        if self.subject == "weapon":
            score = {RIGHT: 1.0, WRONG: 0.0, FOILED: -1.0}[result]
        else:
            score = 1.0 if result == RIGHT else -0.5
        return FORM_FADE * self.form + score


def _result(guess: Guess, choice: int) -> str:
    step = (choice - guess.choice) % len(OPTIONS[guess.subject])
    return RIGHT if not step else FOILED if guess.subject == "weapon" and step == 2 else WRONG


@lru_cache(maxsize=4096)
def _odds(steps: str, options: int) -> tuple[float, ...]:
    counts, weight = [PRIOR] * options, 1.0
    for step in reversed(steps):
        counts[int(step)] += weight
        weight *= FADE
    total = sum(counts)
    return tuple(count / total for count in counts)
