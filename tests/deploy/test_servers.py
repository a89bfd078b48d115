"""A real browser plays a level under each way of serving the game."""

import pytest

from tests.browser.playing import play_a_level


@pytest.mark.parametrize(
    ("kind", "proxy", "transport"),
    [
        ("daphne", "nginx", "websocket"),
        ("uvicorn", None, "websocket"),
        ("gunicorn", None, "http"),
        ("serve", "nginx-without-websockets", "http"),
    ],
)
def test_a_level_is_played(serve, new_page, console_errors, kind, proxy, transport):
    server = serve(kind, proxy)
    assert play_a_level(new_page(server), server.url) == transport
    assert "Traceback" not in server.log
    if transport == "http":
        # The browser itself reports a socket that would not open, and no page can prevent that.
        console_errors[:] = [line for line in console_errors if "WebSocket connection" not in line]
