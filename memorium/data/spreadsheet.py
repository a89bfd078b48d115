"""CSV that spreadsheets and pandas read alike, and in which text stays text."""

from __future__ import annotations

import codecs
import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

# Excel takes a file with no byte order mark for one in the computer's own code page.
ENCODING = "utf-8-sig"
VALUES = {"true", "false", "na", "n/a", "nan", "none", "null", "inf", "infinity"}
"""Words that a spreadsheet or pandas takes for something else."""


def write(file: BinaryIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> int:
    """Returns the number of rows."""
    text = codecs.getwriter(ENCODING)(file)
    # Some also split at semicolons, which could start a formula in the middle of unquoted text.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(columns)
    written = 0
    for row in rows:
        table.writerow([_cell(row[column]) for column in columns])
        written += 1
    return written


def columns_of(path: Path) -> list[str]:
    with path.open(encoding=ENCODING, errors="replace") as file:
        return next(csv.reader([file.readline(csv.field_size_limit())]), [])


def _cell(value: object) -> object:
    """An apostrophe goes before text that could pass for a formula, a number or a date."""
    if not (isinstance(value, str) and value):
        return value
    plain = value[0].isalpha() and not any(map(str.isdigit, value)) and value.lower() not in VALUES
    return value if plain else f"'{value}"
