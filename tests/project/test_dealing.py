from tests.support.dealing import LONGEST
from tests.support.environment import ROOT


def test_every_file_that_is_dealt_first_exists():
    assert [file for file in LONGEST if not (ROOT / file).is_file()] == []
