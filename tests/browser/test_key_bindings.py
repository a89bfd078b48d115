"""Changing keys on the Settings page."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def settings_page(site, new_page):
    page = new_page(site, viewport={"width": 960, "height": 540}, device_scale_factor=0.5)
    page.goto("/settings/")
    return page


def slot(page, action):
    return page.get_by_role("button", name=f"{action}, key 1")


def test_a_left_click_is_bound_only_when_it_is_asked_for(settings_page):
    page = settings_page
    slot(page, "Dash").click()
    page.mouse.click(5, 300)
    expect(slot(page, "Dash")).to_have_text("Space")

    slot(page, "Dash").dblclick()
    expect(slot(page, "Fire")).to_have_text("Click")
    page.mouse.click(5, 300, button="right")
    expect(slot(page, "Dash")).to_have_text("Right click")

    slot(page, "Dash").click()
    page.get_by_role("button", name="Use left click").click()
    expect(slot(page, "Dash")).to_have_text("Click")
    expect(slot(page, "Fire")).to_have_text("Right click")


def test_an_action_left_with_no_key_is_warned_of_in_view_until_it_has_one(settings_page):
    page = settings_page
    page.get_by_role("button", name="Plant mine, key 2").click()
    page.keyboard.press("KeyR")
    expect(page.get_by_text("Reload has no key.")).to_be_in_viewport(ratio=1)
    page.reload()
    slot(page, "Reload").click()
    expect(page.get_by_text("Reload has no key.")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Control")
    expect(page.get_by_text("Ctrl+W closes the tab")).to_be_visible()
    slot(page, "Reload").click()
    page.keyboard.press("KeyT")
    expect(page.get_by_text("has no key")).to_have_count(0)


def test_damaged_settings_fall_back_one_by_one(settings_page):
    page = settings_page
    stored = '{"version": 1, "volume": "loud", "bindings": {"up": 3}, "palette": "colour-blind"}'
    page.evaluate("(text) => localStorage.setItem('memorium.settings', text)", stored)
    page.reload()
    expect(page.get_by_label("Colour-blind-safe palette")).to_be_checked()
    expect(slot(page, "Move up")).to_have_text("W")
