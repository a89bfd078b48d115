"""The `memorium` command: Django's own, made to work on an empty data folder."""

from __future__ import annotations

import os
import sys
from importlib import import_module

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from memorium.data import damage
from memorium.data.database import migrate_embedded

HELP = """\
Memorium, an arena shooter against one enemy that remembers you.

usage: memorium [COMMAND] [OPTIONS]

  serve            Serve the game and print its address (the default)
  worker           Run memory jobs: rehearsals, Cognee and the strategist model
  simulate         Play scripted runs under a callsign
  dossier          Print what the enemy remembers about a callsign
  shadow           Print a callsign's shadow as a persona file
  erase            Make a callsign a stranger again
  key              Print or replace the key that signs a callsign in
  export           Write every fight to a CSV file
  evaluate         Measure how much memory helps the enemy
  study            Measure the game's balance
  likeness         Measure how like their owners shadows are
  verify           Simulate a run again and check its score
  doctor           Try each configured service
  backup, restore  Write the whole site to a file, or read it back
  tidy             Close abandoned runs and drop expired sessions
  createsuperuser  Make an account for /admin/

`memorium COMMAND --help` gives a command's options. `memorium help` lists Django's commands,
which all work too."""

WITHOUT_DATABASE = {"check", "collectstatic", "evaluate", "help", "likeness", "study", "version"}
OWN_SCHEMA = {"makemigrations", "migrate", "restore", "serve", "showmigrations", "sqlmigrate"}
"""These migrate the database themselves, or are about its migrations."""
RESCUES = {"backup", "dbshell", "restore"}
"""These may still do some good with a damaged database."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["-h"], ["--help"]):
        print(HELP)
        return
    if arguments == ["--version"]:
        from importlib.metadata import version

        print(version("memorium-arena"))
        return
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "serve")

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "memorium.settings")
    try:
        _load_maps()
        django.setup()
        _run(arguments)
    except ImproperlyConfigured as error:
        sys.exit(f"memorium: {error}")
    except OperationalError as error:
        if "--traceback" in arguments:
            raise
        sys.exit(
            f"memorium: the database failed: {str(error).strip()}\n"
            "Check DATABASE_URL, or MEMORIUM_DATA_DIR if that is not set."
        )
    except KeyboardInterrupt:
        sys.exit(130)


def _load_maps() -> None:
    try:
        import_module("arena.maps")
    except ValueError as error:  # A MapError, which cannot be imported from a package that failed.
        raise ImproperlyConfigured(error) from error


def _run(arguments: list[str]) -> None:
    command = arguments[0]
    # Damage to one table would otherwise show only when some player's page needs it.
    if command not in WITHOUT_DATABASE | RESCUES and damage.is_damaged():
        raise damage.DamagedDatabaseError
    with damage.reported():
        if command not in WITHOUT_DATABASE | OWN_SCHEMA:
            migrate_embedded()
        execute_from_command_line(["memorium", *arguments])
