"""A challenge link, from its making to its end."""

from playwright.sync_api import expect

from arena.records.level_record import LevelRecord
from arena.storage import load
from game.models import Run
from shadows import links
from tests.browser.accessibility import faults
from tests.browser.hands import Thumbs
from tests.browser.playing import FEW_PIXELS, NO_PAINT, PATIENCE, Arena
from tests.shadows.owners import with_shadow

PHONE = {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True}


def test_a_stranger_on_a_phone_fights_a_shadow_and_its_owner_watches(site, new_page, player):
    # A sure shot that charges up the middle, so that the fight is short.
    with_shadow(player, "centre", "rifle", "rush", hits=25)
    owner = new_page(site, player, **FEW_PIXELS)
    owner.add_init_script(NO_PAINT)
    owner.goto("/dossier/")
    owner.get_by_role("link", name="Challenge a friend").click()
    owner.get_by_role("button", name="Make a link").click()
    address = owner.get_by_label("Send this link").input_value()

    friend = new_page(site, **FEW_PIXELS | PHONE)
    friend.add_init_script(NO_PAINT)
    friend.goto(address)
    expect(friend.get_by_role("region", name="Scouting report")).to_contain_text("Closes in")
    friend.get_by_label("Your name").tap()
    friend.keyboard.type("Wren")
    friend.get_by_role("button", name="Fight").tap()
    arena, thumbs = Arena(friend), Thumbs(friend)
    friend.locator("[data-weapon=railgun]").tap()
    arena.wait_for_phase("countdown", "playing", "paused")
    while arena.fight(thumbs, shoot=False)["phase"] == "pick":
        arena.start()
    friend.wait_for_url("**/shadow/fights/*/", timeout=PATIENCE)
    expect(friend.get_by_role("link", name="Play your own run")).to_be_visible()
    assert faults(friend) == []

    fight = Run.objects.get(player__callsign="Wren")
    assert load(LevelRecord, fight.attempts.first().stored_shadow_record).hits > 0
    owner.reload()
    row = owner.get_by_role("row", name="Wren")
    expect(row).to_contain_text(f"{fight.progress.won}\N{EN DASH}{fight.progress.lost}")
    row.get_by_role("link", name="Watch").click()
    expect(owner.get_by_label("Position")).not_to_have_value("0")


def test_a_withdrawn_link_and_an_erased_shadow_give_a_plain_page_that_says_so(
    site, new_page, player, console_errors
):
    first = links.share(with_shadow(player))
    owner, friend = new_page(site, player), new_page(site)
    friend.goto(first.get_absolute_url())
    owner.goto("/shadow/")
    assert faults(friend) + faults(owner) == []

    owner.get_by_role("link", name="Withdraw the link").click()
    owner.get_by_role("button", name="Withdraw the link").click()
    expect(owner.get_by_role("status")).to_contain_text("Withdrawn")
    friend.get_by_label("Your name").fill("Wren")
    friend.keyboard.press("Enter")
    expect(friend.get_by_role("heading")).to_have_text("This link has been withdrawn")

    second = links.share(player)
    owner.goto("/erase/")
    owner.get_by_role("button", name="Erase enemy memory").click()
    owner.wait_for_url(lambda url: "erase" not in url)
    friend.goto(second.get_absolute_url())
    expect(friend.get_by_role("heading")).to_have_text("This shadow has been erased")
    # The browser logs each page's 410.
    console_errors[:] = [error for error in console_errors if "410" not in str(error)]
