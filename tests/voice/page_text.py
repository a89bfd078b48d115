"""The sentences on a page that hold a figure, each with the heading above it."""

import re
from html.parser import HTMLParser

INLINE = {"a", "b", "bdi", "span", "small"}
CELLS = {"td", "th"}
HEADINGS = {"h1", "h2", "h3", "h4", "dt"}
# What the enemy says is in <q>, and has its own recount in test_careers.py. The key is in <aside>.
UNREAD = {"head", "script", "svg", "q", "aside"}
FIGURE = re.compile(r"\d|\b(once|twice|one (run|fight|guess)|both runs|no (kills|deaths))\b")


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.blocks, self.text, self.heading, self.skipping = [], "", "", 0

    def handle_starttag(self, tag, attrs):
        self.skipping += tag in UNREAD
        if tag not in INLINE | CELLS | UNREAD and not self.skipping:
            self.flush(None)

    def handle_endtag(self, tag):
        if tag in UNREAD:
            self.skipping -= 1
        elif tag in INLINE | CELLS:
            self.text += " | " if tag in CELLS else " "
        elif not self.skipping:
            self.flush(tag)

    def handle_data(self, data):
        self.text += "" if self.skipping else data

    def flush(self, closed):
        text, self.text = " ".join(self.text.split()), ""
        if text:
            # A fold's title heads what is in it. A read's summary ends with a sentence.
            if closed in HEADINGS or (closed == "summary" and not text.endswith(".")):
                self.heading = text
            self.blocks.append((self.heading, text))


def figures_on(response):
    page = _Page()
    page.feed(response.content.decode())
    return [
        (heading, sentence)
        for heading, text in page.blocks
        for sentence in re.split(r"(?<=\.) | · | → ", text)
        if FIGURE.search(sentence)
    ]
