"""Every figure on the briefing, the debrief, the dossier and the graph, against the tapes."""

import re

import pytest

from arena.dice import derive_seed
from arena.maps import MAPS
from game import lifecycle
from game.scripted import play_run
from memory.evaluation.histories import drawn_persona
from memory.facade import current_briefing
from tests.game.runs import Session
from tests.voice.page_text import figures_on
from tests.voice.recount import Recount
from tests.voice.tapes import replayed

RUNS = 4


def reads_on(response):
    cards = re.findall(r'"habit (\w+)">.*?<h3>(.*?)</h3>', response.content.decode(), re.S)
    return sorted(cards)


@pytest.mark.parametrize("seed", range(2))
def test_every_figure_is_borne_out_by_the_tapes(player_client, player, seed):
    persona, attempts, checks_used = drawn_persona(seed, loyalty=0.9), [], set()
    # A run that is left before any fight must add to no figure.
    lifecycle.start_run(player, "foundry", seed=seed, scripted=True)
    Session(player).begin().walk(2).quit()
    for number in range(1, RUNS + 1 - seed):
        map_id = list(MAPS)[(seed + number // 3) % len(MAPS)]
        run_seed = derive_seed(seed, number)
        run = lifecycle.start_run(player, map_id, seed=run_seed, scripted=True, difficulty="easy")
        play_run(run, persona, number - 1)
        attempts += [replayed(number, attempt) for attempt in run.attempts.order_by("number")]

        recount = Recount(attempts, current_briefing(player))
        paths = ("/briefing/", "/dossier/", run.get_absolute_url())
        briefing, dossier, debrief = pages = [player_client.get(path) for path in paths]
        figures = {figure for page in pages for figure in figures_on(page)}
        assert [figure for figure in figures if not recount.bears_out(*figure)] == []
        checks_used |= recount.used

        assert reads_on(debrief) == reads_on(dossier)
        assert set(reads_on(briefing)) <= set(reads_on(dossier))
        thresholds = re.findall(r"[Hh]eal\w* below (\d+) HP", " ".join(text for _, text in figures))
        assert len(set(thresholds)) <= 1
    assert checks_used >= {"results", "read", "guessed", "tactic", "at_a_place", "score_line"}
