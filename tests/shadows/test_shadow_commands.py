import json

import pytest
from django.core.management import CommandError, call_command

from arena.personas import load_persona
from game.models import Run
from shadows.likeness import STUDIED, Showing, summarise
from shadows.management.commands import likeness
from shadows.scouting import shadow_of


def test_the_printed_shadow_is_a_persona_file_that_simulate_plays(owner, tmp_path):
    path = tmp_path / "Vesper.toml"
    with path.open("w", encoding="ascii") as file:
        call_command("shadow", "vesper", stdout=file)
    assert load_persona(path) == shadow_of(owner).persona
    call_command("simulate", "Echo", "--persona", str(path), "--seed", "1")
    assert Run.objects.get().attempts.first().record.weapon == "rifle"


def test_a_player_with_no_shadow_is_told_what_it_takes(player):
    with pytest.raises(CommandError, match="Vesper has no shadow yet: that takes 2 remembered"):
        call_command("shadow", "Vesper")


def test_likeness_counts_the_shadows_that_miss():
    owners = [Showing(STUDIED, (float(number % 8),), 0.5) for number in range(16)]
    shadows = [Showing(("side",), (1.2,), 0.3), Showing(STUDIED, (1.0,), 0.65), *owners[2:]]
    found = summarise(list(zip(owners, shadows, strict=True)))
    assert (found.found, found.found_all) == ({"side": 16, "weapon": 15, "style": 15}, 15)
    assert (found.matched, found.within_15_points) == (15, 15)
    assert (found.mean_gap_points, found.mean_lead_points) == (2.2, -0.3)


def test_likeness_reports_on_real_play(monkeypatch, capsys):
    monkeypatch.setattr("shadows.likeness.RUNS", 2)
    monkeypatch.setattr(likeness, "in_parallel", lambda work, seeds, _: [work(seeds[0])] * 8)
    call_command("likeness", "--owners", "8", "--levels", "1", "--first-seed", "9000", "--json")
    report = json.loads(capsys.readouterr().out)
    assert (report["owners"], report["found"]["weapon"]) == (8, 8)


def test_likeness_needs_whole_line_ups():
    with pytest.raises(CommandError, match="--owners is 5, but must be 8 or a multiple"):
        call_command("likeness", "--owners", "5")
