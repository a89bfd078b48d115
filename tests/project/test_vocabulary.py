import re
from collections import defaultdict

from tests.support.environment import ROOT

PACKAGES = ("accounts", "arena", "cases", "game", "memorium", "memory", "scores", "shadows")
TYPE = re.compile(r"^(?:class |(?=\w+ = ))([A-Z][a-z]\w*)", re.MULTILINE)
NAMED_BY_DJANGO = {"commands", "migrations"}


def test_no_two_types_share_a_name():
    defined_in = defaultdict(list)
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        if path.parent.name not in NAMED_BY_DJANGO:
            for name in TYPE.findall(path.read_text(encoding="utf-8")):
                defined_in[name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in defined_in.items() if paths[1:]} == {}
