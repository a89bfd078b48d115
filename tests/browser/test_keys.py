"""Leaving a callsign and coming back to it, at one computer."""

from playwright.sync_api import expect


def test_a_key_copied_from_the_briefing_signs_in_on_another_device(site, new_page):
    home, school = new_page(site), new_page(site)
    home.goto("/")
    home.get_by_label("Callsign").fill("Wren")
    home.keyboard.press("Enter")
    key = home.locator(".callsign-key").inner_text()

    school.goto("/")
    school.get_by_label("Callsign").fill("wren")
    school.keyboard.press("Enter")
    school.get_by_role("link", name="It is mine").click()
    expect(school.get_by_label("Key or password")).to_be_focused()
    school.keyboard.type(key.lower().replace("-", " "))
    school.keyboard.press("Enter")
    expect(school.get_by_role("link", name="Account of Wren")).to_be_visible()


def test_back_shows_the_next_person_nothing_of_a_player_who_signed_out(site, new_page, player):
    page = new_page(site, player)
    paths = ("/scores/", "/account/key/", "/scores/history/", "/sign-out/")
    for path in paths:
        page.goto(path)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    for _ in paths:
        page.go_back()
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        assert player.callsign not in page.content()


def test_the_next_pupil_is_not_shown_a_key_that_is_written_down(site, new_page, player):
    page = new_page(site, player)
    page.goto("/")
    page.get_by_role("button", name="I have written it down").click()
    expect(page.locator(".callsign-key")).to_have_count(0)
    page.get_by_label("Callsign").fill("Lark")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("you will need its key")
    expect(page.locator(".callsign-key")).to_be_hidden()
    page.get_by_text("Show the key").click()
    expect(page.locator(".callsign-key")).to_be_visible()
