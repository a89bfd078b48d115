"""A model's writing as plain text. Models answer in Markdown, whatever they are told."""

from __future__ import annotations

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from memory.services.keys import without_keys
from memory.telling.wording import one_line

LONGEST_READ = 8000
SENTENCE_BREAK = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”]))\s+(?![a-z])")
BULLET = re.compile(r"^[ \t]*•[ \t]*", re.MULTILINE)
FENCE = re.compile(r"^[ \t]*(```|~~~).*$", re.MULTILINE)
LINE_BREAKS = ("softbreak", "hardbreak")
ENDED = re.compile(r"[.!?…][\"”’)]?$")

# This preset leaves HTML as text. What a model indents or fences is more Markdown, not code.
_MARKDOWN = MarkdownIt("js-default").disable(["code", "fence"])


def plain(markdown: str) -> str:
    return " ".join(statements(markdown))


def statements(markdown: str) -> list[str]:
    """Each sentence, or each item of a list, without the headings and lead-ins around them."""
    found: list[str] = []
    tokens = _MARKDOWN.parse(BULLET.sub("- ", FENCE.sub("", without_keys(markdown)[:LONGEST_READ])))
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type != "heading_open" and (text := _text(token)):
            listed = before.level > 0
            found += [_ended(text)] if listed else SENTENCE_BREAK.split(text)
    return found


def _text(token: Token) -> str:
    """Empty for a paragraph that only announces the next: all in bold, or ending in a colon."""
    parts = [part for part in token.children or () if part.content or part.type != "text"]
    words = "".join(" " if part.type in LINE_BREAKS else part.content for part in parts)
    # A reply that is cut short leaves its last mark unpaired.
    text = one_line(re.sub(r"\*\*|`", "", words))
    bold = bool(parts) and (parts[0].type, parts[-1].type) == ("strong_open", "strong_close")
    return "" if text.endswith(":") or (bold and not ENDED.search(text)) else text


def _ended(item: str) -> str:
    return item if ENDED.search(item) else f"{item.rstrip(',;')}."
