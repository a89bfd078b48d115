from importlib import import_module

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts import callsigns
from accounts.models import Likeness, Player

pytestmark = pytest.mark.django_db

FAMILY = "👨\u200d👩\u200d👧"


def refusal(callsign):
    with pytest.raises(ValidationError) as refused:
        Player.objects.create_user(callsign)
    return refused.value.messages[0]


@pytest.mark.parametrize(
    "callsign",
    [
        *("Jo", "x" * 20, "Night Owl", "O'Neil", "<b>bold</b>", "007", "Zoë", "Ярослава", "李明"),
        *(
            "さくら",
            "김민준",
            "محمد",
            "שרה",
            "श्री",
            "สมชาย",
            "Nguyễn",
            "می\u200cخواهم",
            "❤\ufe0f🔥",
        ),
        FAMILY * 20,
    ],
)
def test_a_callsign_in_any_script_is_kept_as_typed(callsign):
    assert Player.objects.create_user(callsign).callsign == callsign


def test_stray_spaces_and_invisible_characters_are_dropped():
    typed = "\ufeff Night\u200b \t\u00a0Owl\u202e\n"
    assert Player.objects.create_user(typed).callsign == "Night Owl"


@pytest.mark.parametrize(
    ("callsign", "cause"),
    [
        ("x", "at least 2"),
        ("x\u200b\u3164", "at least 2"),
        ("\u2800\u2800", "at least 2"),
        (FAMILY, "at least 2"),
        ("x" * 21, "at most 20 characters, and this one has 21"),
        ("bell\x07", "U+0007"),
        ("ab\ud800", "U+D800"),
        ("za" + "\u0336" * 9, "too many accents"),
    ],
)
def test_a_refusal_names_its_cause(callsign, cause):
    assert cause in refusal(callsign)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Vesper", "VESPER"),
        ("Vesper", "Ｖｅｓｐｅｒ"),
        ("Vesper", "𝐕𝐞𝐬𝐩𝐞𝐫"),
        ("Vesper", "Ves\u200dper\u00ad"),
        ("Night Owl", "nightowl"),
        ("Zoë", "Zoe\u0308"),
        ("Straße", "STRASSE"),
        ("Işık", "ışık"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("カタカナ", "ｶﾀｶﾅ"),
    ],
)
def test_case_width_spacing_and_invisibles_make_no_new_callsign(first, second):
    player = Player.objects.create_user(first)
    assert "is taken. If it is yours" in refusal(second)
    assert Player.objects.get_by_natural_key(second) == player


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Vesper", "V\u0435sper"),
        ("Alex", "AIex"),
        ("Alex", "A1ex"),
        ("Bob", "B0B"),
        ("hawk", "\u041dAWK"),
        ("Haven", "\u0397a\u03bden"),
        ("Storm", "Storrn"),
        ("STORM", "storrn"),
        ("Søren", "So\u0337ren"),
        ("\u05d5\u05d5", "ll"),
        ("ace", "\u0430\u0441\u0435"),
    ],
)
def test_a_lookalike_is_refused_with_the_callsign_that_it_resembles(first, second):
    Player.objects.create_user(first)
    assert f"looks too much like “{first}”" in refusal(second)


@pytest.mark.parametrize(
    ("first", "second"), [("Nina", "Viva"), ("Ace", "Ace2"), ("李明", "李朋"), ("Zoe", "Zoë")]
)
def test_callsigns_that_look_different_are_different(first, second):
    assert Player.objects.create_user(first) != Player.objects.create_user(second)


def test_the_database_settles_a_race_between_lookalikes(player):
    with pytest.raises(IntegrityError):
        Player(callsign="V\u0435sper").save()
    assert list(Player.objects.all()) == [player]


def test_renaming_frees_the_old_callsign(player):
    player.callsign = "Wren"
    player.save(update_fields=["callsign"])
    assert Player.objects.create_user("Vesper") != player
    assert "taken" in refusal("wren")


def derive_likenesses():
    import_module("accounts.migrations.0003_derive_likenesses").derive_likenesses(apps, None)


def test_an_upgrade_replaces_the_likenesses_of_another_table(player):
    Likeness.objects.all().delete()
    Likeness.objects.create(digest="stale", player=player)
    derive_likenesses()
    assert "looks too much like “Vesper”" in refusal("V\u0435sper")
    assert not Likeness.objects.filter(digest="stale").exists()


def test_players_whom_an_upgrade_finds_alike_both_keep_their_callsigns(player):
    Likeness.objects.all().delete()
    twin = Player.objects.create_user("V\u0435sper")
    derive_likenesses()
    twin.set_password("a long passphrase")
    twin.clean()
    twin.save()
    assert Player.objects.get_by_natural_key("v\u0435sper").has_usable_password()
    assert Player.objects.get_by_natural_key("vesper") == player


@given(st.text(max_size=30))
def test_a_callsign_as_shown_is_the_callsign_as_typed(typed):
    assert callsigns.fold(callsigns.tidy(typed)) == callsigns.fold(typed)
