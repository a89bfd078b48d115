from dataclasses import replace
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from shadows import card
from shadows.scouting import report_on
from tests.memory.records import finish_run
from tests.shadows.owners import fought

pytestmark = pytest.mark.sqlite_suffices

NAME = (0, 158, card.MAP_CORNER[0], 290)


def name_on_card(report, callsign):
    picture = Image.open(BytesIO(card.draw_card(replace(report, callsign=callsign))))
    return picture.crop(NAME)


def test_a_link_names_its_title_and_picture_by_the_public_address(visitor, owner, link, settings):
    settings.PUBLIC_URL = "https://play.example.org"
    owner.callsign = 'A"<b>&'
    owner.save()
    page = visitor.get(link.get_absolute_url())
    title = "Can you beat A&quot;&lt;b&gt;&amp;'s shadow?"
    assert f'<meta property="og:title" content="{title}">' in page.text
    assert "<b>&" not in page.text
    picture = visitor.get(page.context["picture"].removeprefix(settings.PUBLIC_URL))
    assert Image.open(BytesIO(picture.content), formats=["PNG"]).size == (1200, 630)
    assert not picture.cookies


def test_a_picture_is_drawn_again_only_when_what_it_shows_has_changed(
    visitor, owner, other_player, link, monkeypatch
):
    drawn = []
    monkeypatch.setattr(card, "draw_card", lambda report: drawn.append(report) or b"png")
    address = reverse("shadows:card", args=[link.token])
    tag = visitor.get(address)["ETag"]
    assert visitor.get(address, headers={"If-None-Match": tag}).status_code == 304
    assert (visitor.get(address).content, len(drawn)) == (b"png", 1)

    fought(other_player, link, "died", "died")
    assert visitor.get(address, headers={"If-None-Match": tag}).status_code == 200
    finish_run(owner, "right")
    visitor.get(address)
    assert [(one.results.won, len(one.shadow.fights)) for one in drawn] == [
        (0, 10),
        (1, 10),
        (1, 15),
    ]
    assert drawn[0].line and drawn[0].map_drawing.heat


@pytest.mark.parametrize(("one", "other"), [("影武", "戦士"), ("Яр", "Жы"), ("🦊🦊", "🐺🐺")])
def test_callsigns_in_other_scripts_are_drawn_as_themselves(owner, one, other):
    report = report_on(owner)
    assert name_on_card(report, one).tobytes() != name_on_card(report, other).tobytes()


def test_a_right_to_left_callsign_begins_on_the_right(owner):
    report, forced_left_to_right = report_on(owner), "\N{LEFT-TO-RIGHT OVERRIDE}לצ"
    assert name_on_card(report, "צל") == name_on_card(report, forced_left_to_right)


@pytest.mark.parametrize("callsign", ["W" * 20, "影" * 20])
def test_the_widest_callsign_stops_short_of_the_map(owner, callsign):
    name = name_on_card(report_on(owner), callsign)
    right_edge = name.convert("L").point(lambda light: light > 60).getbbox()[2]
    assert card.COLUMN / 2 < right_edge <= card.MARGIN + card.COLUMN + 10
