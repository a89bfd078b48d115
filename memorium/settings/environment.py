"""Reads settings from the environment and `.env` files. A bad one stops start-up, by name."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from io import StringIO
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any, NoReturn
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import parse_stream
from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

LARGEST = 10**12
# python-dotenv reads escapes in quotes, which would mangle a Windows path. This character, which
# Unicode reserves for a program's own use, stands in for each backslash while it reads.
BACKSLASH = "\ufdd0"

_own: dict[str, str] = {}
"""What the `.env` files say. The environment cannot tell: a child inherits them along with it."""


def refuse(name: str, fault: str, mend: str) -> NoReturn:
    raise ImproperlyConfigured(f"{name} {fault}. {mend}.") from None


def load_file(path: Path) -> None:
    """Adds a `.env` file to the environment, which wins where both name a setting."""
    try:
        saved = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        refuse(str(path), "is not UTF-8 text", "Save it again as UTF-8")
    except OSError as error:
        refuse(str(path), f"cannot be read ({error.strerror})", "Check its path and permissions")
    values = {}
    for binding in parse_stream(StringIO(saved.replace("\\", BACKSLASH))):
        written = binding.original.string
        if binding.error or "\0" in written or (binding.key and binding.value is None):
            line = binding.original.line + written.removesuffix(written.lstrip()).count("\n")
            refuse(f"Line {line} of {path}", "is not NAME=value", "Mend it, or start it with #")
        if binding.key and binding.value is not None:
            values[binding.key.upper()] = binding.value.replace(BACKSLASH, "\\")
    for name, value in values.items():
        _own.setdefault(name, value.strip())
        os.environ.setdefault(name, value)


def own(name: str) -> str:
    """The value in Memorium's own `.env` files, whatever the environment says."""
    return _own.get(name, "")


def prefer_own(name: str) -> None:
    """For a name that other programs use too: the `.env` files win over the environment."""
    if own(name):
        os.environ[name] = own(name)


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
    return bool(_parsed(name, bool, text(name, str(default)), "Set it to true or false"))


def integer(name: str, default: int, minimum: int = 1) -> int:
    kind = Annotated[int, Field(ge=minimum, lt=LARGEST)]
    mend = f"Set it to a whole number, {minimum} or more"
    return int(_parsed(name, kind, text(name, str(default)), mend))


def seconds(name: str, default: float, maximum: int) -> float:
    kind = Annotated[float, Field(ge=0, le=maximum)]
    mend = f"Set it to a number of seconds from 0 to {maximum}, such as 2.5"
    return float(_parsed(name, kind, text(name, str(default)), mend))


def choice(name: str, default: str, options: Collection[str]) -> str:
    value = text(name, default).lower()
    if value != default and value not in options:
        refuse(name, f"is {value!r}", f"Set it to one of {', '.join(options)}")
    return value


def words(name: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text(name))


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
    host = Annotated[str, Field(pattern=r"^(\*|[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])$")]
    mend = "List bare names, with no scheme or port: a.org,b.org"
    return list(_parsed(name, list[host], words(name), mend))


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    network = Annotated[str, AfterValidator(lambda word: ip_network(word, strict=False))]
    mend = "List addresses or networks: 127.0.0.1,10.0.0.0/8"
    return list(_parsed(name, list[network], words(name), mend))


def _parsed(name: str, kind: Any, value: object, mend: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        refuse(name, f"is {text(name)!r}", mend)
