"""The whole loop, as a new player meets it."""

from playwright.sync_api import expect

from game.models import Run
from tests.browser.playing import FEW_PIXELS, NO_PAINT, Arena, sign_up


def assert_true_of_the_run(dossier):
    records = [attempt.record for attempt in Run.objects.get().attempts.all()]
    accuracy = sum(record.hits for record in records) / sum(record.shots for record in records)
    deaths = sum(record.deaths for record in records)
    truths = ("Foundry", "the shotgun", f"{accuracy:.0%} accuracy", "never heal", f"{deaths} death")
    assert len(dossier) == 4
    for truth in truths:
        assert truth in " ".join(dossier)


def test_a_run_is_remembered_truly_and_erasing_it_brings_back_the_stranger(site, new_page):
    page = new_page(site, **FEW_PIXELS)
    sign_up(page, site.url, "Vesper")
    expect(page.get_by_text("You are a stranger")).to_be_visible()
    page.get_by_label("Hard").check(force=True)
    page.get_by_role("button", name="Start run").click()

    # It fires only to be found, so that the run is lost soon whatever the balance of the game.
    arena = Arena(page)
    while arena.wait_for_phase("pick", "over")["phase"] == "pick":
        arena.start("shotgun")
        arena.fight(shoot=False)
    expect(page.get_by_role("link", name="Play again")).to_be_visible()
    page.get_by_role("link", name="Play again").click()
    page.wait_for_url("**/briefing/")

    dossier = page.locator("ol.dossier")
    assert_true_of_the_run(dossier.locator("li").all_text_contents())

    page.goto("/")
    page.get_by_role("link", name="Erase enemy memory").click()
    page.get_by_role("button", name="Erase enemy memory").click()
    page.wait_for_url(lambda url: "erase" not in url)
    page.goto("/briefing/")
    expect(page.get_by_text("You are a stranger")).to_be_visible()
    expect(dossier).to_have_count(0)


def test_three_presses_of_enter_lead_from_a_callsign_into_level_one(site, new_page):
    page = new_page(site, **FEW_PIXELS)
    page.add_init_script(NO_PAINT)
    sign_up(page, site.url)
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/")
    view = Arena(page).start()
    assert (view["level"], view["transport"]) == (1, "websocket")
    assert page.evaluate("Object.isFrozen(window.memorium.view().player)")


def test_a_lookalike_of_a_taken_callsign_is_refused_with_the_reason(page, player):
    lookalike = player.callsign.replace("e", "\N{CYRILLIC SMALL LETTER IE}")
    page.goto("/")
    page.locator("[name=callsign]").fill(lookalike)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("looks")
    expect(page.locator("[name=callsign]")).to_have_value(lookalike)
