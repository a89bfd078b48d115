"""Prints each released name that a program could no longer use as it did.

It runs as a process of its own, since importing the WSGI and ASGI entry points starts a site.
"""

import inspect
import os
from functools import reduce
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import django


def check(line):
    module, _, member = line.partition(":")
    name, _, arguments = member.removesuffix(")").partition("(")
    if module.endswith("__main__"):
        assert find_spec(module)
        return
    found = reduce(getattr, filter(None, name.split(".")), import_module(module))
    if name and (arguments or inspect.isfunction(found)):
        _check_call(found, arguments.split(", ") if arguments else [])


def _check_call(function, arguments):
    signature = inspect.signature(function)
    parameters = [one for one in signature.parameters.values() if one.name != "self"]
    signature = signature.replace(parameters=parameters)
    positional = [one.rstrip("=") for one in arguments if one[0] != "*"]
    assert [one.name for one in parameters[: len(positional)]] == positional, f"now {signature}"
    for given in (arguments, [one for one in arguments if one[-1] != "="]):
        by_keyword = [one.strip("*=") for one in given if one[0] == "*"]
        signature.bind(*range(len(given) - len(by_keyword)), **dict.fromkeys(by_keyword))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "memorium.settings"
    django.setup()
    for listing in sorted(Path(__file__).with_name("released_names").glob("*.txt")):
        for line in listing.read_text(encoding="utf-8").splitlines():
            try:
                check(line)
            except (AssertionError, AttributeError, ImportError, TypeError) as error:
                print(f"{line}: {error!r}")
