"""Seeded bad forms and query strings at every route. BAD_FORMS=10000 runs the full count."""

import os
import random
from urllib.parse import quote_from_bytes

import pytest
from django.test import Client

from accounts.models import Player
from tests.project.routes import addresses

COUNT = int(os.environ.get("BAD_FORMS", 600))
FIELDS = {
    "start": ("callsign", "leave"),
    "briefing": ("map", "version"),
    "sign-in": ("username", "password", "next"),
    "admin": ("username", "password", "next"),
    "account": ("old_password", "new_password1", "new_password2"),
    "delete-account": ("callsign",),
    "scores": ("map", "period", "page"),
    "history": ("page",),
    "memory-status": ("version",),
}
VALUES = [
    *("", " ", "0", "1", "-1", "1.5", "1e999", "nan", "٣", "²", "9" * 20, "9" * 5000, "x" * 5000),
    *(
        "\0",
        "a\0b",
        "\r\n",
        "\u202e",
        "\ufdfa" * 20,
        "🙂" * 30,
        "%s %(x)s {0}",
        "{{ 7 }}",
        "'\"<b>",
    ),
    *("//[", "http://[::", "../..", "foundry", "week", "Vesper", "a long passphrase"),
]
CONTENT_TYPES = [
    *["application/x-www-form-urlencoded"] * 12,
    "application/x-www-form-urlencoded; charset=utf-16",
    "multipart/form-data",
    "multipart/form-data; boundary=x",
    "application/json",
]


def bad_value(dice):
    if dice.random() < 0.15:
        return dice.randbytes(dice.randrange(1, 30))
    if dice.random() < 0.2:
        text = "".join(chr(dice.randrange(0x2FFFF)) for _ in range(dice.randrange(1, 8)))
        return text.encode(errors="surrogatepass")
    return dice.choice(VALUES).encode()


def bad_form(dice, fields):
    names = [name for name in (*fields, *fields[:1], "other") if dice.random() < 0.8]
    return "&".join(f"{name}={quote_from_bytes(bad_value(dice))}" for name in names)


@pytest.mark.timeout(0)
def test_no_form_or_query_gives_a_server_error(player, run):
    dice = random.Random(6)
    paths = {**addresses(run.pk), "admin": "/admin/login/"}
    # These two ignore their fields, and would take away the data that the other pages show.
    names = [name for name in (*paths, *FIELDS, *FIELDS) if name not in ("erase", "replay-frames")]
    failures = []
    for number in range(COUNT):
        name = dice.choice(names)
        form = bad_form(dice, FIELDS.get(name, ()))
        client = Client(raise_request_exception=False, REMOTE_ADDR=f"192.0.2.{number % 250}")
        if dice.random() < 0.6:
            player, _ = Player.objects.get_or_create(callsign="Vesper")
            client.force_login(player)
        method = dice.choice(["GET", "POST", "POST", "POST", "PUT"])
        query = form if method == "GET" else bad_form(dice, ())
        response = client.generic(
            method, f"{paths[name]}?{query}", form, dice.choice(CONTENT_TYPES)
        )
        if response.status_code >= 500:
            failures.append((method, name, form[:200], response.exc_info))
    assert failures == []


@pytest.mark.parametrize("number", [2**31, 2**63 - 1, 2**63, 10**30])
def test_no_number_in_an_address_gives_a_server_error(player_client, number):
    paths = [path for path in addresses(54321).values() if "54321" in path]
    paths = [path.replace("54321", str(number)) for path in paths]
    assert {player_client.get(path).status_code for path in paths} <= {302, 404}
