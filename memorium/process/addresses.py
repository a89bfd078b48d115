"""The address that other machines on the local network can reach this one at."""

from __future__ import annotations

import socket
from io import StringIO
from ipaddress import IPv4Address

import psutil
import segno

_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vm")
"""How the names of containers', virtual machines' and VPNs' interfaces begin."""


def on_the_local_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. Nothing is sent to find them."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda one: (one[0], not one[1].is_private))
    return [
        str(address) for _, address in found if not (address.is_loopback or address.is_link_local)
    ]


def qr_code(url: str, encoding: str | None) -> str:
    """For a terminal. It is half the size where block characters can be written."""
    drawn = StringIO()
    compact = (encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(drawn, border=2, compact=compact)
    return drawn.getvalue()
