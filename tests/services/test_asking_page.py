"""Ask the enemy, in a browser."""

from playwright.sync_api import expect

from tests.services.fake_cognee import KEY
from tests.services.steering import finish_telling_run
from tests.support.servers import Installation


def test_answers_arrive_without_disturbing_what_is_being_typed(cognee, player, work, new_page):
    finish_telling_run(player)
    work()
    installation = Installation.of_this_test(COGNEE_URL=cognee.url, COGNEE_API_KEY=KEY)
    with installation.server("daphne") as server:
        page = new_page(server, player, viewport={"width": 360, "height": 640})
        page.goto("/dossier/")
        part, field = page.locator("#ask"), page.get_by_label("Or ask your own")
        page.get_by_role("button", name="Where do I die?").click()
        expect(part).to_contain_text("At the east ore store")
        field.fill("How well do I aim?")
        field.press("Enter")
        expect(part).to_contain_text("It is searching its memory")
        field.fill("And my")
        work()
        expect(part).to_contain_text("I have seen you shoot with 44% accuracy.")
        expect(field).to_have_value("And my")
        page.close()
