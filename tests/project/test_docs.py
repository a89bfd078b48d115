"""What the docs show is what other programs may rely on."""

import re
from pkgutil import resolve_name

import pytest

from arena import storage
from arena.personas import load_persona
from memory.evaluation.histories import play_history
from tests.support.environment import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def text_of(page):
    return page.read_text(encoding="utf-8")


def promised_names():
    """In each group of the table, a bare name is in the module of the name before it."""
    page = text_of(ROOT / "docs/architecture.md")
    table = page.partition("### Python names")[2].partition("###")[0]
    for row in re.findall(r"^\| (`.*?) \|", table, re.MULTILINE):
        for group in row.split(";"):
            first, *others = re.findall(r"`(.*?)`", group)
            yield first
            yield from (f"{first.rpartition('.')[0]}.{name}" for name in others)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_python_example_runs(monkeypatch):
    # An example declares a stored type, which must not outlive this test.
    monkeypatch.setattr(storage, "_upgraders", dict(storage._upgraders))
    runs = play_history(load_persona("camper"), 1, "foundry", seed=1)
    made = {page.stem: {"runs": runs, "__name__": __name__} for page in PAGES}
    for page in PAGES:
        for example in re.findall(r"```python\n(.*?)```", text_of(page), re.DOTALL):
            exec(example, made[page.stem])
    assert (made["architecture"]["level"].tick, made["memory"]["plan"].weapon) == (30, "shotgun")


def test_every_promised_name_exists(db):
    names = list(promised_names())
    assert "game.lifecycle.erase_memory" in names
    # Importing a server's entry point starts a site, and the tests of deployment do that.
    assert all(resolve_name(name) is not None for name in names if "application" not in name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_leads_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(f"{path}#{anchor}")
    packages = "accounts|arena|cases|game|memorium|memory|scores|shadows"
    packages += "|static|tests|deploy|scripts"
    paths = re.findall(rf"[`\" ]((?:{packages})/[\w/-]*(?:\.\w+)?)[`<]", text_of(page))
    assert broken + [path for path in paths if not (ROOT / path).exists()] == []
