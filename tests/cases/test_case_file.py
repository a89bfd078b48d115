"""What a closed case says, against runs that are written out."""

from collections import Counter
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from cases.endings import ENDINGS, ending_for
from cases.file import file_of
from cases.totals import CaseTotals
from memory.habits.tally import PickTally
from tests.cases.staging import at, closed_case, fight

PLAIN = CaseTotals(10, 4, 1, 2, PickTally(20, 20, 5), 9, 3, 30, 20, Counter(decoy=4, flank=1))
TOLD = [
    ({"wins": 10}, "10 runs, and you won every one."),
    ({"runs": 13, "showdowns": 4}, "It took you 4 showdowns."),
    ({"wins": 1}, "You won one run in 10,"),
    ({"cons": Counter(decoy=2, fake_heal=6)}, "I fell for a faked heal 6 times."),
    ({"lives": 1}, "You were on your last life"),
    ({"picks": PickTally(right=10, wrong=15)}, "You out-picked me 15 to 10."),
    ({"picks": PickTally(right=15, wrong=10)}, "I out-picked you 15 to 10."),
    ({"lives": 3}, "It did not cost you one life."),
    ({}, "I studied you for 10 runs"),
]


@pytest.mark.parametrize(("facts", "words"), TOLD)
def test_the_ending_follows_what_happened(facts, words):
    case = replace(PLAIN, **facts)
    assert words in ending_for(case, []).words(case)


def test_an_ending_comes_again_only_when_no_other_is_true():
    case, heard = replace(PLAIN, lives=1), []
    for _ in range(3):
        heard.append(ending_for(case, heard).title)
    assert heard == ["By a thread", "The better likeness", "By a thread"]
    assert len({ending.title for ending in ENDINGS}) == len(TOLD)


def test_the_file_counts_what_happened_and_links_to_it(player, player_client):
    beaten = {"weapon": "shotgun", "enemy_weapon": "rifle"}
    case = closed_case(
        player,
        [fight("won", at(100, "con", "decoy"), at(800, "kill", "shotgun"), **beaten)],
        [
            fight("died", at(50, "confirmed", "lane"), at(90, "death", "rifle"), **beaten),
            fight(
                "won",
                at(300, "misread", "heal"),
                at(300, "con", "fake_heal"),
                at(360, "kill", "grenade"),
                rules=3,
            ),
        ],
        [
            fight("died", at(90, "death", "own grenade"), enemy_weapon="shotgun"),
            fight("won", at(10, "con", "flank"), at(20, "kill", "own mine")),
        ],
    )
    file, runs = file_of(case), [entry.run_id for entry in case.counted]
    assert file.verdict == "You out-guessed it"
    counts = {duel.title: (duel.yours, duel.its) for duel in file.duels}
    assert counts == {"Weapon picks": (2, 1), "Its reads": (1, 1), "Kills": (2, 1)}
    assert [run.levels_won for run in file.runs] == [1, 1, 1, 0, 0, 0, 0, 0, 0, 5]
    assert "a faked heal" in file.best_con.told.text
    assert file.best_con.sequel == "You killed it 2 seconds later."
    assert file.best_con.told.replay == f"/runs/{runs[1]}/replay/?attempt=2&tick=180"
    assert file.moments[-1].told.replay.startswith(f"/runs/{runs[-1]}/replay/?attempt=5")
    assert [one.run for one in file.moments if one.sequel == "That closed the case."] == [10]
    assert "Steel patch" not in [mark.name for mark in file.face.marks]

    page = player_client.get("/cases/1/").text
    assert case.last_words in page
    assert page.count(">Watch</a>") == 1 + len(file.moments)
    assert 'href="/cases/1/"' in player_client.get("/cases/").text
    saved = player_client.get("/cases/1/picture.png")
    assert "memorium-case-1.png" in saved["Content-Disposition"]
    assert Image.open(BytesIO(saved.content)).width == 1200


def test_only_its_owner_opens_a_file_and_only_once_it_is_closed(player, other_player, client):
    closed_case(player)
    for who, number, status in ((other_player, 1, 404), (player, 2, 404), (player, 1, 200)):
        client.force_login(who)
        for path in (f"/cases/{number}/", f"/cases/{number}/picture.png"):
            assert client.get(path).status_code == status


def test_a_damaged_run_costs_the_file_only_itself(player):
    case = closed_case(player)
    case.counted.filter(number=10).update(stored_summary=[], stored_look="?")
    assert [run.number for run in file_of(case).runs] == list(range(1, 10))
