"""What the play page shows for each thing that the server can say."""

import pytest
from playwright.sync_api import expect

from arena.client_data import client_data
from arena.world.command import AIM_STEPS
from game.lifecycle import start_run
from tests.browser.stand_in import LINE, REVEAL, TOUCH, open_page


@pytest.fixture
def shown(new_page, site, player):
    """The page, a state in play and a first frame."""
    run = start_run(player, "foundry", seed=1, difficulty="hard")
    return open_page(new_page, site, player, run, **TOUCH)


def send(page, *states):
    page.evaluate("(states) => states.forEach(server.state)", states)


def test_the_reveal_follows_a_pick_gives_way_to_the_level_and_is_repeated_in_a_pause(shown):
    page, state, _ = shown
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    revealed = state | REVEAL
    theory = REVEAL["reveal"]["theories"][0]
    change = "It now expects the shotgun."
    send(page, revealed | {"phase": "pick", "reveal": None, "changed": [change]})
    for words in ("Level 1/5", change):
        expect(page.locator("#pick")).to_contain_text(words)
    expect(page.locator("#reveal")).to_be_hidden()

    send(page, revealed | {"phase": "countdown"})
    expect(page.locator("#reveal")).to_be_visible()
    for words in ("It guessed your pick", "railgun", theory):
        expect(page.locator("#reveal")).to_contain_text(words)
    page.clock.run_for(3000)
    expect(page.locator("#reveal")).to_be_hidden()
    expect(page.locator("#countdown .count")).to_have_text("1")
    expect(page.locator("#countdown")).to_contain_text("It heads for the left lane.")

    send(page, revealed | {"phase": "paused", "paused_by": "player"})
    for words in ("hard", "Its railgun beats your shotgun.", theory, "17 of 31 fights"):
        expect(page.locator("#paused")).to_contain_text(words)
    send(page, revealed | {"phase": "countdown"})
    expect(page.locator("#reveal")).to_be_hidden()


def test_the_enemy_speaks_for_a_while_unless_it_is_switched_off(shown):
    page, state, frame = shown
    spoken = page.get_by_text(LINE).locator("visible=true")
    say = "(messages) => server.level(...messages)"
    page.evaluate(say, [state, frame, {"speech": LINE, "speech_by": "small-model"}])
    expect(spoken).to_have_count(1)
    expect(page.locator("#hud .speech")).to_have_text(f"{LINE} small-model")
    page.evaluate("server.draw(10000)")
    expect(spoken).to_have_count(0)

    page.get_by_label("Show what the enemy says").evaluate("(it) => it.click()")
    page.evaluate(say, [state, frame, {"speech": LINE}])
    expect(spoken).to_have_count(0)
    for phase in ("pick", "countdown"):
        send(page, state | REVEAL | {"phase": phase})
        expect(spoken).to_have_count(0)


def test_each_kind_of_trouble_is_explained(shown):
    page, state, _ = shown
    for place in (3, 2):
        full = {"reason": "full", "message": "", "retry": True, "place": place}
        page.evaluate("(closed) => server.closed(closed)", full)
        expect(page.locator("#queue").get_by_role("status")).to_contain_text(str(place))
    send(page, state | {"phase": "pick"})
    expect(page.get_by_role("dialog")).to_have_id("pick")

    paused = state | {"phase": "paused"}
    send(page, paused | {"paused_by": "player"}, paused | {"paused_by": "storage"})
    expect(page.get_by_role("dialog")).to_contain_text("The server cannot save")
    send(page, paused | {"paused_by": "damaged", "notice": "The save could not be read."})
    expect(page.get_by_role("dialog")).to_contain_text("The save could not be read.")


def test_a_shadow_fight_shows_its_name_and_score_and_starts_the_aim_as_the_spawn_faces(shown):
    page, state, frame = shown
    contest = {"kind": "shadow", "wins": 2, "won": 1, "lives": 2, "opponent": "<b>K's shadow"}
    south = AIM_STEPS // 4
    level = [state | {"contest": contest, "lives": 2}, frame | {"me": frame["me"] | {"aim": south}}]
    page.evaluate("(messages) => server.level(...messages)", level)
    expect(page.locator(".objective")).to_contain_text("Round 2 · <b>K's shadow")
    expect(page.locator(".objective")).to_contain_text("You 1, shadow 0")
    assert page.evaluate("window.memorium.view().player.aim") == south


def test_a_drill_has_its_own_clock_and_points_the_tell_out_once_it_can_be_seen(shown):
    page, state, frame = shown
    coaching = {"title": "Opening lane", "tell": "A laser.", "answer": "Flank it.", "seconds": 45}
    coaching |= {"read": "lane", "task": "Go round it."}
    read = {"events": [{"kind": "read", "who": "player", "x": 0, "y": 0, "note": "lane"}]}
    page.evaluate("(all) => server.level(...all)", [state | {"coaching": coaching}, frame, read])
    expect(page.locator(".banner")).to_have_text("Watch for the tellA laser.")
    expect(page.locator(".clock")).to_have_text("0:45")
    expect(page.locator(".task")).to_have_text("Prove the read wrong")
    page.evaluate("server.frame({tick: 9, laser: [0, 0, 9, 9]}), server.draw(900)")
    expect(page.locator(".banner")).to_have_text("There: the tellA laser.")
    expect(page.get_by_text("Go round it.")).to_be_visible()
    page.evaluate("server.draw(9000)")
    expect(page.locator(".lesson")).to_be_visible()
    expect(page.get_by_text("Go round it.")).to_be_visible()


def test_a_lessons_drill_asks_for_its_answer_and_gives_the_tell_as_play_begins(shown):
    page, state, frame = shown
    coaching = {"read": "", "title": "Far", "tell": "It backs off.", "answer": "", "seconds": 45}
    level = [state | {"coaching": coaching}, frame, {"tick": 1}]
    page.evaluate("(all) => server.level(...all)", level)
    expect(page.locator(".banner")).to_have_text("Watch for the tellIt backs off.")
    expect(page.locator(".task")).to_have_text("Answer the lesson")


def test_a_banner_gives_way_to_the_enemy_and_news_waits_behind_a_misread(shown):
    page, state, frame = shown
    me, banners = frame["me"], page.locator(".banners")
    events = [
        {"kind": kind, "who": "player", "x": 0, "y": 0, "note": "lane"}
        for kind in ("misread", "read")
    ]
    page.evaluate("(all) => server.level(...all)", [state, frame, {"events": events}])
    expect(banners).to_contain_text(f"Misread +{client_data()['rules']['MISREAD_POINTS']}")
    expect(banners).to_have_css("opacity", "1")

    enemy = me | {"shield": 0, "weapon": "rifle"}
    page.evaluate("(enemy) => (server.frame({ tick: 9, enemy }), server.draw(600))", enemy)
    page.evaluate(
        """() => {
            const { y, screen } = window.memorium.view().enemy;
            server.frame({ tick: 10, enemy: { y: y - 100 } }), server.draw(600);
            const scale = (screen.y - window.memorium.view().enemy.screen.y) / 100;
            const { bottom } = document.querySelector(".banners").getBoundingClientRect();
            server.frame({ tick: 11, enemy: { y: y - (screen.y - bottom) / scale } });
            server.draw(900);
        }"""
    )
    expect(banners).to_contain_text("It read you")
    expect(banners).to_have_css("opacity", "0.25")
