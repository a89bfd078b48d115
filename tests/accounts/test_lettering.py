"""Expected orders follow Unicode's rules for Arabic joining and for mixed directions."""

import pytest

from accounts.lettering import _as_drawn


@pytest.mark.parametrize(
    ("callsign", "drawn"),
    [
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),
        ("(\u05e6\u05dc) Bob", "Bob (\u05dc\u05e6)"),
        ("\u05e8\u05b8\u05d4", "\u05d4\u05e8\u05b8"),
        ("\U000e0fffx", "\ufffdx"),
    ],
    ids=["joined", "brackets", "accent", "unknown character"],
)
def test_a_callsign_is_joined_and_ordered_as_it_is_read(callsign, drawn):
    assert _as_drawn(callsign) == drawn
