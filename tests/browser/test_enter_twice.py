import pytest
from playwright.sync_api import expect

from tests.browser.link import Link


@pytest.mark.parametrize("apart_ms", [200, 400])
def test_pressing_enter_twice_on_a_slow_link_signs_up_once(
    site, new_page, console_errors, apart_ms
):
    """The second press cancels the first request, or else the briefing that it led to."""
    with Link(site.url, round_trip=0.3) as link:
        page = new_page(link, viewport={"width": 400, "height": 400})
        page.goto("/")
        page.get_by_label("Callsign").fill("Wren")
        page.evaluate(
            """(apart) => {
                const press = () => document.querySelector("[data-accept]").click();
                setTimeout(press);
                setTimeout(press, apart);
            }""",
            apart_ms,
        )
        expect(page.locator(".identity")).to_contain_text("Wren", timeout=20_000)
        assert page.url.endswith("/briefing/")
        page.close()
