"""What the enemy wears, and how it is drawn and explained."""

from dataclasses import replace

import pytest

from arena.perks import PERKS
from arena.reads import READS
from arena.technique import LESSONS, technique_of
from cases.look import MARKS, Look, look_of, marks_left_by
from cases.portrait.face import face_of
from cases.portrait.shapes import SIZE
from memory import facade as memory
from memory.telling.sealing import sealed, without_calls
from tests.cases.staging import acquaint, at, fight, play
from tests.memory.records import finish_run


def test_all_that_it_can_learn_or_suffer_has_a_piece_with_its_own_meaning():
    kit = [*READS, *(f"lesson:{name}" for name in LESSONS), *(f"perk:{name}" for name in PERKS)]
    looks = [*(Look(kit=(name,)) for name in kit), *(Look(marks=(name,)) for name in MARKS)]
    faces = [face_of(look, "rival") for look in looks]
    pieces = [piece for face in faces for piece in (*face.kit, *face.marks)]
    assert len({piece.meaning for piece in pieces}) == len(looks)
    points = [point for piece in pieces for shape in piece.art for point in shape.points]
    assert all(0 <= x <= SIZE and 0 <= y <= SIZE for x, y in points)


def test_what_the_game_no_longer_has_is_left_out():
    face = face_of(Look(("gone", "lesson:gone", "perk:gone"), ("gone",)), "rival")
    assert (face.kit, face.marks) == ((), ())


@pytest.mark.parametrize(
    ("record", "marks"),
    [
        (fight("won", at(9, "kill", "barrel")), {"barrel"}),
        (fight("won", at(9, "kill", "own grenade")), set()),
        (fight("died", at(9, "misread", "lane"), at(20, "death", "rifle")), {"misread"}),
        (fight("died", at(9, "task", "left"), level=2), set()),
        (fight("won", level=2), {"terminals"}),
        (fight("won", level=4), {"core"}),
    ],
)
def test_only_being_beaten_leaves_a_mark(record, marks):
    assert marks_left_by(record) == marks


def test_two_players_enemies_differ_and_neither_shows_what_is_sealed(player, other_player):
    acquaint(player)
    for _ in range(3):
        finish_run(other_player, "right", "shotgun", "rush")
    briefing = memory.current_briefing(player)
    look = look_of(briefing, [])
    assert {"camp", "heal"} <= {*look.kit} - {
        *look_of(memory.current_briefing(other_player), []).kit
    }
    assert look == look_of(sealed(briefing), []) == look_of(without_calls(briefing), [])
    plan = replace(briefing.plan, technique=technique_of(["far"]), ready_for=("flash",))
    assert look_of(replace(briefing, plan=plan), []).kit == (*look.kit, "lesson:far", "perk:flash")


def test_a_piece_is_explained_to_a_screen_reader_and_in_the_legend(player, player_client):
    play(player, fight("won", at(9, "kill", "railgun")))
    page, meaning = player_client.get("/cases/").text, "You have killed it with the railgun."
    assert f'tabindex="0" role="img" aria-label="Long scar. {meaning}"' in page
    assert f"<b>Long scar</b> {meaning}" in page
