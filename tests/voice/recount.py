"""For each kind of sentence that holds a figure: whether the tapes bear it out.

A new figure on a page needs a check here, or test_figures.py fails on it.
"""

import re
from collections import Counter
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from arena.footwork.learning import learn
from arena.footwork.model import Footwork
from arena.footwork.strides import way_of
from arena.levels.definitions import LEVELS
from arena.maps import MAPS
from arena.perks import FIRST_PERKS, PERKS, earned_by
from arena.reads import READS
from arena.reads.spec import WHEN
from arena.records.observation import observe
from arena.records.scoring import score_run
from arena.shadowing import RUNS_STUDIED
from arena.terms import CIRCUMSTANCES, CON_NAMES
from memory.habits.career import Career
from memory.habits.situations import aftermath
from memory.observing import ObservedRun
from memory.telling.moments import tell, title_of
from memory.telling.theories import SITUATIONS, TITLES
from tests.voice import true_facts as true
from tests.voice.tapes import accuracy, total

WORDS = {"no": 0, "none": 0, "once": 1, "one": 1, "twice": 2, "both": 2}
NUMBER = r"(?:all |the )?(\d[\d,]*|none|no|once|twice|one|both)(?: times)?"
STANCES = {"Closing in": "rush", "Holding its ground": "hold", "Keeping its distance": "kite"}
STYLES = {"Camping": "camp", "Rushing": "rush", "Kiting": "kite"}
KINDS = {spec.title: kind for kind, spec in READS.items()}
PERK_RULES = [f"{perk.text} {perk.counter}" for perk in PERKS.values()]
CHECKS = []


def sentence(pattern):
    """In a pattern, # is a number. The check is given the heading and the pattern's groups."""

    def register(check):
        CHECKS.append((re.compile(pattern.replace("#", NUMBER) + r"\.?", re.IGNORECASE), check))
        return check

    return register


def value(group):
    digits = (group or "").replace(",", "")
    return int(digits) if digits.isdigit() else WORDS.get(group, group)


class Recount:
    def __init__(self, attempts, briefing):
        self.attempts, self.briefing, self.runs = attempts, briefing, attempts[-1].run
        self.fights = [attempt for attempt in attempts if attempt.is_fight]
        self.records = [fight.record for fight in self.fights]
        self.observed = [observe(record) for record in self.records]
        self.last = [attempt for attempt in attempts if attempt.run == self.runs]
        self.lost = [one for one in self.last if one.record.outcome in ("died", "timeout")]
        self.used = set()

    def bears_out(self, heading, text):
        if text in self.moments or any(text in rule for rule in PERK_RULES):
            return True
        for pattern, check in CHECKS:
            if (found := pattern.fullmatch(text)) and check(
                self, heading, *map(value, found.groups())
            ):
                self.used.add(check.__name__)
                return True
        return False

    def of_run(self, number):
        return [fight for fight in self.fights if fight.run == number]

    @cached_property
    def moments(self):
        """Every way in which a page words a moment that its record bears out."""
        numbers = range(1, self.runs + 1)
        runs = [[one.record for one in self.attempts if one.run == run] for run in numbers]
        texts = set()
        for moment in self.briefing.chronicle.moments:
            true.of_moment(runs, moment)
            title, text = title_of(moment), tell(moment)
            texts |= {f"{title} {text}", f"{LEVELS[moment.level].name}: {text}"}
            texts |= {f"{title}, run {moment.run}", f"It caught you in run {moment.run}."}
        return texts

    @cached_property
    def guesses(self):
        """For each fight, what the enemy expected before it."""
        career, expected = Career(), []
        for fight in self.fights:
            while career.finished_runs < fight.run - 1:
                career = career.with_run(ObservedRun())
            occasion = career.coming_fight(fight.record.level, fight.record.map_id)
            made = {subject: career.guess(subject, occasion) for subject in TITLES}
            own = {subject for subject in TITLES if subject in career.guessers}
            expected.append({s: (guess.expected, s in own) for s, guess in made.items() if guess})
            career = career.with_attempts([observe(fight.record)])
        return expected

    @cached_property
    def footworks(self):
        """As each fight began."""
        spells = (record.spells for record in self.records)
        return list(accumulate(spells, learn, initial=Footwork()))[:-1]

    # The whole career.

    @sentence(r"You (?:swap sides about every|sidestep in bursts of about) ([\d.]+) s.*")
    def beat(self, _, seconds):
        steps = (spell.rightward for record in self.records for spell in record.spells)
        runs = [(way, len(list(run))) for one in steps for way, run in groupby(map(way_of, one))]
        lengths = [length for way, length in runs if way != "still"]
        near = [length for length in lengths if abs(length / 10 - float(seconds)) < 0.21]
        return 2 * sum(near) > sum(lengths)

    @sentence(r"Totals in # runs?")
    def runs_on_file(self, _, runs):
        return runs == self.runs

    @sentence(r"# fights? on file")
    def fights_on_file(self, _, fights):
        return fights == len(self.fights)

    @sentence(r"Case 1|Run # of 10(?: in case 1 )?")
    def case(self, _, run):
        """A debrief gives the run that was played, and a briefing the next."""
        return run in (None, self.runs, self.runs + 1)

    @sentence(r"Studied in # fights? over # runs?")
    def studied(self, _, fights, runs):
        return (fights, runs) == (len(self.fights), self.runs)

    @sentence(r"You .*favour the (\w+)(?: side)? \(# of # fights?\)")
    def side(self, _, side, some, of):
        lanes = [seen.lane for seen in self.observed if seen.lane]
        return (some, of) == (lanes.count(side), len(lanes)) and 2 * some > of

    @sentence(
        r"You have # kills? and # deaths?( \(.*\))?, (?:with #% accuracy|and have never fired)"
    )
    def results(self, heading, kills, deaths, traded, percent):
        aim = (
            abs(percent - accuracy(self.fights)) <= 0.5
            if percent is not None
            else not total(self.fights, "shots")
        )
        trades = any(one.seen["deaths"] and one.record.outcome == "won" for one in self.fights)
        return aim and bool(traded) == trades and self.score(heading, kills, deaths)

    @sentence(r"You have had # kills? and # deaths? against it")
    def score(self, _, kills, deaths):
        return (kills, deaths) == (total(self.fights, "kills"), total(self.fights, "deaths"))

    @sentence(r"(.*heal)(?: below # HP)?, and have hacked # terminals?")
    def upkeep(self, _, healing, below, tasks):
        shown = {READS["heal"].value_in(seen) for seen in self.observed}
        ever = healing != "You never heal" and "try to" not in healing
        truly = ever == bool(total(self.fights, "heals")) and (not below or str(below) in shown)
        return truly and tasks == total(self.fights, "tasks")

    @sentence(r"You (\w+) .* in # of # fights?( that showed one)?(?:, and in most of the latest)?")
    def leaning(self, heading, deed, some, of, partial):
        value_in, expected = {
            "took": (lambda seen: seen.lane, heading.lower().removesuffix(" side")),
            "fought": (lambda seen: seen.style, STYLES.get(heading)),
            "carried": (lambda seen: seen.record.weapon, heading.lower()),
        }[deed]
        seen = list(filter(None, map(value_in, self.observed)))
        whole = bool(partial) or of == len(self.fights)
        counted = of >= len(seen) if deed == "fought" else of == len(seen)
        return whole and counted and some == seen.count(expected)

    @sentence(r"You have (died|killed|stopped) .*here #")
    def at_a_place(self, heading, deed, times):
        kind = {"died": "death", "killed": "kill"}.get(deed)
        found = true.events(self.records, kind) if kind else true.waits(self.records)
        return times == sum(place == f"the {heading.lower()}" for _, place, _ in found)

    @sentence(r"It has worked #")
    def con(self, heading, times):
        worked = [CON_NAMES[note] for *_, note in true.events(self.records, "con")]
        return times == worked.count(heading.lower())

    @sentence(r"It fell for (.*) in # fights?, and now expects it")
    def grudge(self, _, con, fights):
        worked = [{CON_NAMES[event.note] for event in r.of("con")} for r in self.records]
        return fights == sum(con in cons for cons in worked)

    @sentence(r"#")
    def bare_figure(self, heading, number):
        if heading == "Score":
            return number == self.points.total
        return number == self.picks(self.fights)[heading.lower()]

    @sentence(r"Run # ?: the enemy #, same weapon #, you #")
    def tally_of_a_run(self, _, run, *counts):
        picks = self.picks(self.of_run(run))
        return counts == (picks["the enemy"], picks["same weapon"], picks["you"])

    def picks(self, fights):
        pairs = [(fight.record.weapon, fight.record.enemy_weapon) for fight in fights]
        return Counter(
            "same weapon" if mine == its else "you" if true.BEATS[mine] == its else "the enemy"
            for mine, its in pairs
        )

    @sentence(r"An opponent that fights as you do, made from your last # fights?")
    def shadow(self, _, fights):
        return fights == sum(fight.run > self.runs - RUNS_STUDIED for fight in self.fights)

    @sentence(r"Once you have fought the enemy in # runs, you have a shadow: .*")
    def no_shadow_yet(self, _, needed):
        return len({fight.run for fight in self.fights}) < needed

    # Reads, guesses and tactics.

    @sentence(r"(.*?) (?:in )?# of (\d+) (\w* ?)(?:fights|times)[a-z ]* \(runs? #(?: to #)?\)")
    def read(self, heading, claim, some, of, where, first, last):
        spec, insight = READS[KINDS[heading]], self.briefing.insight
        after = next((name for name in SITUATIONS if claim.startswith(f"{SITUATIONS[name]}:")), "")
        maps = [arena.id for arena in MAPS.values() if arena.name in claim + where] or MAPS
        when = next((name for name in CIRCUMSTANCES if WHEN[name] in claim), None)
        before = [(), *(aftermath(seen) for seen, _ in pairwise(self.observed))]
        seen = [
            (shown, guessed)
            for fight, one, was, guessed, footwork in zip(
                self.fights, self.observed, before, self.guesses, self.footworks, strict=True
            )
            if first <= fight.run <= (last or first)
            and fight.record.map_id in maps
            and (not after or after in was)
            and (shown := spec.judge(one.during(when) if when else one, footwork))
        ]
        if "guessed your way" in claim:
            right = sum(shown == guessed.get(spec.kind, ("",))[0] for shown, guessed in seen)
            return (some, of) == (right, len(seen))
        if below := re.search(r"below (\d+) HP", claim):
            heals = [int(shown) for shown, _ in seen if shown != "no"]
            return (some, of) == (sum(heal <= int(below[1]) for heal in heals), len(heals))
        values = {shown for shown, _ in seen if shown != "no"}
        values |= {held.read.value for held in insight.reads if held.read.kind == spec.kind}
        named = spec.kind != "camp" and re.search("left|centre|right", claim)
        return of == len(seen) and any(
            some == sum(shown != "no" and spec.agrees(value, shown) for shown, _ in seen)
            for value in ([named[0]] if named else values)
        )

    @sentence(r"(?:broken )?You fooled it twice, so it gave this up in run #")
    def retired(self, _, run):
        return run == self.runs and len([*true.events(self.records, "misread")]) >= 2

    @sentence(r"(?:broken )?After run #, too few of your fights fit this")
    def lapsed(self, _, run):
        return run == self.runs

    @sentence(r"It can now bring # reads to a level")
    def capacity(self, _, most):
        return len(self.briefing.plan.reads) <= most == min(3 + len(self.fights) // 15, 6)

    @sentence(r"The enemy was right in # of its last # guesses")
    def guessed(self, heading, right, of):
        subject = {title.capitalize(): name for name, title in TITLES.items()}.get(
            heading, "weapon"
        )
        results = []
        for record, guessed in zip(self.records, self.guesses, strict=True):
            chosen = record.weapon
            if subject != "weapon":
                offered = subject == "lane" or LEVELS[record.level].kind in READS[subject].levels
                chosen = offered and READS[subject].value_in(observe(record))
            expected, its_own = guessed.get(subject, ("", False))
            results += [expected == chosen] if chosen and its_own else []
        return len(results) >= of and right == sum(results[-of:])

    @sentence(r"The enemy's one guess was (right|wrong)")
    def guessed_once(self, heading, result):
        return self.guessed(heading, result == "right", 1)

    @sentence(r"It won # of # fights in which it tried this")
    def tactic(self, heading, won, tried):
        trials = self.trials(heading)
        return (won, tried) == (sum(record.outcome != "won" for record in trials), len(trials))

    @sentence(r"It has tried this once, and (won|lost)")
    def tactic_tried_once(self, heading, result):
        return self.tactic(heading, result == "won", 1)

    @sentence(r"It won (?:the fight or the exchange of fire in )?# of its last # tries")
    def tactic_dropped(self, heading, paid, of):
        latest = self.trials(heading)[-of:]
        trades = [record.exchanges.get(KINDS.get(heading), (0, 0)) for record in latest]
        pays = [r.outcome != "won" or a > b for r, (a, b) in zip(latest, trades, strict=True)]
        return (paid, of) == (sum(pays), len(pays))

    def trials(self, title):
        def played(record):
            if title in STANCES:
                return record.enemy_stance == STANCES[title]
            events = [*record.of("read"), *record.of("confirmed"), *record.of("misread")]
            return any(event.note == KINDS[title] for event in events)

        return [r for r in self.records if r.outcome != "abandoned" and played(r)]

    # One run.

    @sentence(r"Run #(?: ([A-Z]\w+))?")
    def run_named(self, _, run, arena):
        maps = {MAPS[one.record.map_id].name for one in self.attempts if one.run == run}
        return arena in maps if arena else bool(maps)

    @sentence(r"Won # of # fights?")
    def run_won(self, heading, won, of):
        fights = self.of_run(int(heading.split()[1]))
        return (won, of) == (true.won([fight.record for fight in fights]), len(fights))

    @sentence(r"Landed # of # shots?")
    def run_landed(self, heading, hits, shots):
        fights = self.of_run(int(heading.split()[1]))
        return (hits, shots) == (total(fights, "hits"), total(fights, "shots"))

    @sentence(r"Run #: carried in # of # fights?")
    def run_carried(self, heading, run, some, of):
        weapons = [fight.record.weapon for fight in self.of_run(run)]
        return (some, of) == (weapons.count(heading.lower()), len(weapons))

    @sentence(r"# \| .* \| #% \| # \|")
    def habits_row(self, _, run, percent, heals):
        fights = self.of_run(run)
        return abs(percent - accuracy(fights)) <= 0.5 and heals == total(fights, "heals")

    @sentence(r"Your perks: # of #")
    def shelf(self, _, earned, of):
        feats = {name for record in self.records for name in earned_by(record)}
        return (earned, of) == (len({*FIRST_PERKS, *feats}), len(PERKS))

    @sentence(r"You used it in # of your last # fights? with perks")
    def leaned_on(self, heading, some, of):
        (name,) = (name for name, perk in PERKS.items() if perk.title == heading)
        latest = [record for record in self.records if record.perks][-of:]
        return (some, of) == (sum(name in record.perks_used for record in latest), len(latest))

    @sentence(r"# more reads?")
    def folded_reads(self, _, more):
        return 0 < more < len(self.briefing.insight.reads)

    @sentence(r"Each block is one fight")
    def legend(self, _):
        return True

    # The debrief of the last run.

    @cached_property
    def points(self):
        return score_run([one.record for one in self.last], [one.plan for one in self.last])

    @sentence(r"([A-Za-z ]+) \| (?:× )?([\d,.]+) \|")
    def score_line(self, _, label, shown):
        lines = dict(self.points.lines) | {"Total": self.points.total}
        return float(shown) == lines.get(label, self.points.multiplier)

    @sentence(r"(?:.* )?on level #, (\w+)")
    def ending(self, _, level, name):
        records = [one.record for one in self.last]
        fought = records[-1].outcome == "won" or LEVELS[records[-1].level].name == name
        return level == true.won(records) + 1 and fought

    @sentence(r"Every level won, with # (?:life|lives) left")
    def victory(self, _, lives):
        return lives == 3 - len(self.lost)

    @sentence(r"Start a run with a read against you, and fool that read #")
    def long_con(self, _, needed):
        wrong = Counter(e.note for one in self.last for e in one.record.of("misread"))
        return any(wrong[read.kind] >= needed for read in self.last[0].plan.reads)

    @sentence(r"Level #")
    def level(self, _, level):
        return level <= true.won([one.record for one in self.last[:-1]]) + 1

    @sentence(r"(\d+):(\d\d)")
    def duration(self, _, minutes, seconds):
        return any(one.record.ticks // 30 == 60 * minutes + seconds for one in self.last)

    @sentence(r"# of # shots? hit")
    def attempt_aim(self, heading, hits, shots):
        there = [one for one in self.last if LEVELS[one.record.level].name == heading]
        return any((one.seen["hits"], one.seen["shots"]) == (hits, shots) for one in there)

    @sentence(r"(.*?) in (?:# of )?your (?:# )?lost fights?")
    def advice(self, heading, claim, some, of):
        def shows(one):
            record = one.record
            died = record.outcome == "died"
            if heading in KINDS:
                return any(event.note == KINDS[heading] for event in record.of("confirmed"))
            return {
                f"Its {record.enemy_weapon} had the edge on your {record.weapon}": True,
                "Time ran out": not died,
                "A blast that you set off killed you": died and "own" in record.killed_by,
                "It shot a barrel beside you": record.killed_by == "barrel",
                "You died without finishing a medkit": died
                and record.twist != "bare_hands"
                and not one.seen["heals"],
                "You healed and still died": died and one.seen["heals"] > 0,
                "Under 30% of your shots landed": one.seen["hits"] < 0.3 * one.seen["shots"],
            }.get(claim, False)

        return (some or of, of or some) == (sum(map(shows, self.lost)), len(self.lost))

    @sentence(r"\d+ \w+, \d\d:\d\d \w+")
    def date_of_the_graph(self, _):
        return True
