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
