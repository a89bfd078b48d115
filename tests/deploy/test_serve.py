"""What `memorium serve` decides before it listens. Nothing here opens a port to the network."""

import os
import socket
from io import StringIO
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from memorium.management.commands import serve
from memorium.process import addresses, workers
from memorium.process.passwords import OneAtATimeHasher

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.7.7",
    "unplugged": "192.168.9.9",
    "wlan0": "192.168.1.23",
}


def announced(monkeypatch, interfaces):
    links = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: links)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    serve.Command(stdout=(out := StringIO())).announce(serve.EVERY_INTERFACE, 8000)
    return out.getvalue()


@pytest.fixture
def listened_at(monkeypatch):
    """Runs `serve` up to the point at which it would listen, and gives the address."""

    def stop(host, port):
        raise SystemExit((host, port))

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            call_command("serve", *arguments)
        return stopped.value.code

    monkeypatch.setattr(serve, "_listen", stop)
    return run


def test_only_the_lan_flag_lets_the_network_in(listened_at):
    assert listened_at() == ("127.0.0.1", None)
    assert listened_at("--lan") == (serve.EVERY_INTERFACE, None)


def test_the_port_comes_from_the_flag_and_then_from_the_environment(listened_at, settings):
    settings.PORT = "5123"
    assert (listened_at()[1], listened_at("--port", "0")[1]) == (5123, 0)
    settings.PORT = "eighty"
    with pytest.raises(ImproperlyConfigured, match="PORT is 'eighty'"):
        listened_at()


@pytest.mark.parametrize("count", ["0", "-1", "two", "65"])
def test_a_bad_number_of_workers_is_named(listened_at, count):
    with pytest.raises(CommandError, match="from 1 to 64"):
        listened_at(f"--workers={count}")


def test_the_address_to_hand_out_is_the_real_networks_and_has_a_qr_code(monkeypatch):
    text = announced(monkeypatch, LAPTOP)
    assert "can play at http://192.168.1.23:8000/" in text
    assert addresses.qr_code("http://192.168.1.23:8000/", "utf-8") in text
    assert "try http://172.17.0.1:8000/\n" in text


def test_workers_learn_the_address_to_hand_out_unless_it_is_set(monkeypatch, settings):
    monkeypatch.setattr(addresses, "on_the_local_network", lambda: ["192.168.1.23"])
    monkeypatch.setenv("LAN_URL", "")
    for given, wanted in [("", "http://192.168.1.23:8000"), ("http://tutor.local:8000",) * 2]:
        settings.LAN_URL, settings.ALLOWED_HOSTS = given, ["localhost"]
        serve.share_lan_url("127.0.0.1", 8000)
        assert given == settings.LAN_URL
        serve.share_lan_url(serve.EVERY_INTERFACE, 8000)
        assert os.environ["LAN_URL"] == settings.LAN_URL == wanted
        assert {"192.168.1.23", urlsplit(wanted).hostname} < set(settings.ALLOWED_HOSTS)


def test_a_machine_on_no_network_says_so(monkeypatch):
    assert "on no network" in announced(monkeypatch, {"lo": "127.0.0.1"})


def test_a_qr_code_fits_a_terminal_that_has_no_block_characters():
    assert addresses.qr_code("http://192.168.1.23:8000/", "cp1252").isascii()


def test_there_is_a_worker_for_each_core_within_the_bounds(monkeypatch, settings):
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    assert (workers.how_many(None), workers.how_many(9)) == (2, 9)
    monkeypatch.setattr(workers, "_cores", lambda: 32)
    assert workers.how_many(None) == workers.MOST_BY_DEFAULT
    settings.MAX_MATCHES = 3
    assert workers.how_many(None) == 3
    monkeypatch.setattr(workers, "CAN_SHARE_A_SOCKET", False)
    assert workers.how_many(9) == 1


def test_passwords_that_take_turns_are_hashed_as_django_hashes_them():
    ours, djangos = OneAtATimeHasher(), PBKDF2PasswordHasher()
    assert ours.encode("a passphrase", "salt", 10) == djangos.encode("a passphrase", "salt", 10)
