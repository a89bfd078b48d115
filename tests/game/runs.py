"""Bringing a stored run to a given point, through the calls that a transport makes."""

import json
from datetime import timedelta

from django.utils import timezone
from pydantic_core import to_json

from game import saves
from game.live.match import TICK
from game.live.messages import Control, Inputs, Pick
from game.models import SavedMatch


def leave_for_days():
    """Make every save stale, and the first run's the stalest."""
    for days, saved in enumerate(SavedMatch.objects.order_by("-pk"), 30):
        saved.saved_at = timezone.now() - timedelta(days=days)
        saved.save()


class Session:
    """One connection's hold on a player's open run."""

    def __init__(self, player, run=None):
        self.ticket, self.match = saves.claim(player.pk, run and run.pk)
        self.now = 0.0

    @property
    def level(self):
        return self.match.state.level

    @property
    def standing(self):
        return self.match.state.standing

    def heard(self):
        """What its client has been sent since it last listened."""
        return json.loads(to_json(self.match.drain()))

    def told(self):
        """The latest `state` that its client has been sent."""
        return [message for message in self.heard() if message["type"] == "state"][-1]

    def begin(self, weapon="rifle", perk=None):
        self.match.handle(Pick(type="pick", weapon=weapon, perk=perk), self.now)
        self.settle()
        self.now = self.match.state.clock + TICK / 2
        return self

    def walk(self, ticks):
        for _ in range(ticks):
            self.now += TICK
            seq = self.match.state.queue.received + 1
            self.match.handle(
                Inputs(type="input", seq=seq, inputs=[(100, 0, 0, 0, 0, 0)]), self.now
            )
            self.match.advance(self.now)
        return self

    def meet(self):
        """Decree that the two have traded a blow, which makes the attempt a fight."""
        self.level.record.damage_dealt += 1
        return self

    def reach(self, outcome, perk=None):
        """Play a little of the next level, then decide it by decree, leaving it unsettled."""
        self.begin(perk=perk).walk(3)
        self.level.outcome = self.level.record.outcome = outcome
        return self

    def end_levels(self, *outcomes):
        for outcome in outcomes:
            self.reach(outcome).settle()
        return self

    def quit(self):
        self.match.handle(Control(type="quit"), self.now)
        return self.settle()

    def settle(self):
        saves.settle(self.ticket, self.match, lambda: self.now)
        return self

    def save(self):
        saves.write(self.ticket, saves.freeze(self.match))
        return self
