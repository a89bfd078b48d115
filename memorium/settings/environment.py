"""Reads settings from the environment and `.env` files. A bad one stops start-up, by name."""

from __future__ import annotations

import ipaddress
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream

YES = {"1", "true", "yes", "on"}
NO = {"0", "false", "no", "off"}


def refuse(name: str, fault: str, mend: str) -> NoReturn:
    raise ImproperlyConfigured(f"{name} {fault}. {mend}.") from None


def load_file(path: Path) -> None:
    """Adds a `.env` file to the environment, which wins where both name a setting."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            bindings = list(parse_stream(file))
    except UnicodeDecodeError:
        refuse(str(path), "is not UTF-8 text", "Save it again as UTF-8")
    except OSError as error:
        refuse(str(path), f"cannot be read ({error.strerror})", "Check its path and permissions")
    values = {}
    for binding in bindings:
        written = binding.original.string
        if binding.error or "\0" in written or (binding.key and binding.value is None):
            line = binding.original.line + written.removesuffix(written.lstrip()).count("\n")
            refuse(f"Line {line} of {path}", "is not NAME=value", "Mend it, or start it with #")
        if binding.key and binding.value is not None:
            values[binding.key] = binding.value
    for name, value in values.items():
        os.environ.setdefault(name, value)


def text(name: str, default: str = "") -> str:
    value = os.environ.get(name, "").strip()
    # `docker run --env-file` hands a value's quotes on as part of it.
    quoted = re.fullmatch(r"""(["'])(.*)\1""", value)
    return (quoted[2].strip() if quoted else value) or default


def token(name: str) -> str:
    """A value that travels in an HTTP header."""
    value = text(name)
    if not re.fullmatch(r"[!-~]*", value):
        refuse(name, "holds a space or a character outside ASCII", "Copy it again, on one line")
    return value


def flag(name: str, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
    if value not in YES | NO:
        refuse(name, f"is {value!r}", "Set it to true or false")
    return value in YES


def integer(name: str, default: int, minimum: int = 1) -> int:
    value = text(name, str(default))
    if not re.fullmatch(r"[0-9]{1,12}", value) or int(value) < minimum:
        refuse(name, f"is {value!r}", f"Set it to a whole number, {minimum} or more")
    return int(value)


def choice(name: str, default: str, options: Collection[str]) -> str:
    value = text(name, default).lower()
    if value not in options:
        refuse(name, f"is {value!r}", f"Set it to one of {', '.join(options)}")
    return value


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def url(name: str, example: str, schemes: Collection[str] = ("http", "https")) -> str:
    """Never quoted back in a refusal, since an address may hold a password."""
    value = text(name)
    if not value:
        return ""
    mend = f"Write it like {example}"
    try:
        parts = urlsplit(value)
        _ = parts.port
    except ValueError:
        refuse(name, "has a bad host or port", f"{mend}, with any password percent-encoded")
    if parts.scheme not in schemes:
        refuse(name, f"must start with {' or '.join(f'{s}://' for s in schemes)}", mend)
    if re.search(r"\s", value):
        refuse(name, "holds a space", mend)
    if not parts.hostname and parts.scheme != "unix":
        refuse(name, "names no host", mend)
    return value.rstrip("/")


def hosts(name: str) -> list[str]:
    for host in words(name):
        if not re.fullmatch(r"\*|[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\]", host):
            refuse(name, f"holds {host!r}", "List bare names, with no scheme or port: a.org,b.org")
    return words(name)


def networks(name: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [ipaddress.ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        refuse(name, f"is {text(name)!r}", "List addresses or networks: 127.0.0.1,10.0.0.0/8")
