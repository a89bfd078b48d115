"""How this plan was made, in the browsers of its own player and of others."""

from django.urls import reverse
from playwright.sync_api import expect

from memory.models import Memory
from tests.memory.records import finish_run


def test_no_other_player_can_open_a_trace(site, new_page, player, other_player):
    finish_run(player, weapon="railgun")
    own = new_page(site, player)
    own.goto("/briefing/")
    own.get_by_role("link", name="How it planned").click()
    own.get_by_role("heading", name="Remember").click()
    expect(own.get_by_text("the player carried the railgun")).to_be_visible()

    other = new_page(site, other_player)
    other.goto(f"{own.url}?player={player.pk}&callsign={player.callsign}")
    expect(other.get_by_text("It has no plan for a stranger.")).to_be_visible()
    assert "railgun" not in other.content()
    other.goto(reverse("admin:memory_memory_trace", args=[Memory.objects.get().pk]))
    assert "/admin/login/" in other.url
    assert "railgun" not in other.content()
