"""Ten-run careers, spoken from start to finish. `pytest -rP` prints their transcripts."""

from collections import Counter

import pytest
from django.utils import timezone

from arena.dice import derive_seed
from arena.maps import MAPS
from arena.personas import load_persona
from arena.play.headless import play_level
from arena.play.run import RUN, play_contest
from arena.records.observation import observe
from memory import facade
from memory.telling.voice.lines import LINES
from memory.telling.voice.script import spoken
from memory.telling.voice.speaking import greet
from tests.voice import true_facts as true

RUNS = 10

pytestmark = pytest.mark.sqlite_suffices


class Listener:
    """Plays a career, and takes a line down only if a recount of the records bears it out."""

    def __init__(self, player, persona, seed):
        self.player, self.persona, self.seed = player, persona, seed
        self.runs, self.heard, self.levels, self.endings = [], [], 0, 0

    def hear(self, occasion, text, *situations):
        fitting = (line for line in LINES[occasion] for facts in situations if line.fits(facts))
        lines = [
            line
            for line in dict.fromkeys(fitting)
            if any(line.fits(facts) and line.say(facts).text == text for facts in situations)
        ]
        assert lines, f"Not true at {occasion} in run {len(self.runs) + 1}: {text!r}"
        self.heard.append((len(self.runs) + 1, lines[0]))
        print(f"run {len(self.runs) + 1:2} {occasion:12} {text}")

    def play_run(self, map_id):
        number, briefing = len(self.runs) + 1, facade.current_briefing(self.player)
        seed, known = derive_seed(self.seed, number), true.between_levels(self.runs)
        moments = [true.of_moment(self.runs, moment) for moment in briefing.chronicle.moments]
        greeting = greet(briefing.chronicle, timezone.now())
        self.hear("briefing", greeting, *(known | moment for moment in moments or [{}]))
        revisions, last_word = [facade.first_revision(briefing, map_id, seed)], [None]

        def play(level, seed, earlier):
            if earlier:
                script = revisions[-1].script
                revisions.append(facade.replan(self.player, number, earlier, level, map_id, script))
            revision = revisions[-1]
            if revision.taunt and revision.taunt != last_word[0]:
                self.hear_pick(revision, earlier)
            played = len(self.runs), "normal", self.levels
            record = play_level(self.persona, revision.plan, map_id, level, seed, *played)
            last_word[0] = self.hear_level(revision, [*earlier, record])
            return record

        records = play_contest(RUN, seed, play)
        plans = [revision.plan for revision in revisions]
        debrief = facade.remember_run(self.player, number, records, plans, revisions[-1].script)
        self.hear("debrief", debrief, true.at_debrief(self.runs, records))
        self.runs.append(records)

    def hear_pick(self, revision, earlier):
        reads = revision.plan.reads
        facts = true.between_levels(self.runs, earlier) | {"reads": len(reads)}
        self.hear("pick", revision.taunt, facts | true.about("read", reads and reads[0].kind))

    def hear_level(self, revision, this_run):
        record = this_run[-1]
        said = spoken(revision.script, observe(record))
        expected = revision.calls[0].expected if revision.calls else None
        matching = expected == record.enemy_weapon
        sure = {"matching": 1} if matching else {"sure": int(bool(expected))}
        for tick, line in said.items():
            if line.occasion == "reveal":
                self.hear("reveal", line.text, true.at_reveal(self.runs, this_run) | sure)
                continue
            events = [event for event in record.moments if event.tick == tick]
            cues = {"ambush": ("confirmed",), "misread": ("con",), "objective": ("task",)}
            kinds = (line.occasion, *cues.get(line.occasion, ()))
            situations = [
                facts | echo
                for event in [event for event in events if event.kind in kinds] or [None]
                for facts in [true.at_event(self.runs, this_run, event)]
                for echo in [{}, *true.echoes(self.runs, record.map_id, facts["place"])]
            ]
            self.hear(line.occasion, line.text, *situations)
        self.levels += 1
        self.endings += record.ticks in said
        return said[record.ticks].text if record.ticks in said else None


@pytest.mark.parametrize(("name", "seed"), [("camper", 1), ("bluffer", 2), ("drifter", 3)])
def test_a_career_is_told_truly_and_with_few_repeats(player, name, seed):
    listener = Listener(player, load_persona(name), seed)
    for number in range(RUNS):
        listener.play_run(list(MAPS)[(seed + number // 4) % len(MAPS)])
    heard = listener.heard
    repeats = len(heard) - len({line for _, line in heard})
    occasions = Counter(line.occasion for _, line in heard)
    print(
        f"{name}: {len(heard)} lines, {repeats} repeats; of {listener.levels} levels it spoke at "
        f"{occasions['reveal']} reveals and {listener.endings} endings"
    )

    assert len(set(heard)) == len(heard)
    assert repeats <= len(heard) / 10
    recalls = [run for run, line in heard if line.occasion == "briefing" and "place" in line.needs]
    assert recalls == list(range(2, RUNS + 1))
    # Keeping quiet would be an easy way to avoid repeats.
    assert min(occasions["reveal"], listener.endings) >= 0.8 * listener.levels
