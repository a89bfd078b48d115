import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError

from accounts.forbidden_names import check
from accounts.models import Player

OBSCENE = """fuck, F u c k, f.u.c.k, fuuuck, fuckface, xXfuckXx, ＦＵＣＫ, sh1t, Shithead, bullshit,
BigCunt, a55hole, Asshole, bitches, bitch99, dickhead, Mr Penis, wanker, faggot, cocksucker,
Dick Head, Big Dick, shitty, whore, pussy, slut, retard, nigger"""
RESERVED = """Admin, ADMIN, admin1, The Enemy, the_enemy, TheEnemy, Аdmin, [Moderator], Memorium,
Site Admin, xXAdminXx"""
INNOCENT = """Scunthorpe, Hancock, Dickens, Dickinson, Cassandra, Fukuda, Yamashita, Assad,
Cummings, Analyst, Penistone, Sexton, Nigel, Cockburn, Titus, Shital, Kuntal, Wankel, Badminton,
Enemy Mine, Theo, Modesty, Ärger Ölmann, 夜のフクロウ,
xX Sniper Xx, Matsushita, Anna, Assia, Essex, J R R, 007,
Anush, Fager, Cumming, Dykes, Raper, Van Dyke, Dick Smith"""


def listed(names):
    return [name.strip() for name in names.split(",")]


def verdict(callsign):
    try:
        check(callsign)
    except ValidationError as error:
        return error.code
    return None


@pytest.mark.parametrize(
    ("names", "code"), [(OBSCENE, "blocked"), (RESERVED, "reserved"), (INNOCENT, None)]
)
def test_a_listed_word_is_refused_but_a_name_that_merely_contains_one_is_not(names, code):
    assert [name for name in listed(names) if verdict(name) != code] == []


def test_signing_up_gives_the_reason_and_keeps_what_was_typed(client, db):
    page = client.post("/", {"callsign": "The Enemy"}).text
    assert "could pass for the enemy" in page
    assert 'value="The Enemy"' in page
    assert not Player.objects.exists()


def test_an_operator_can_add_words_or_switch_the_filter_off(settings):
    settings.BLOCKED_WORDS = ("Mist",)
    assert [verdict(name) for name in ("So ein MIST", "Mistral")] == ["blocked", None]
    settings.CALLSIGN_FILTER = False
    assert [verdict(name) for name in ("So ein MIST", "Admin", "fuck")] == [None] * 3


@pytest.mark.parametrize(
    "disguise",
    ["{}99", "Big{}", "big{}", "xX{}Xx", "{}s", "{}face", "Mr {}", "7 {}"],
)
@pytest.mark.parametrize("word", ["Gronk", "gr0nk", "grooonk", "g.r.o.n.k", "gr\u043enk"])
def test_a_sites_own_word_is_known_in_the_same_disguises(settings, word, disguise):
    settings.BLOCKED_WORDS = ("gronk",)
    assert verdict(disguise.format(word)) == "blocked"


def test_a_sites_word_may_be_listed_with_punctuation_or_in_any_script(settings):
    settings.BLOCKED_WORDS = ('"gronk"', "half-wit", "Дурак", "*", "[blarg]")
    names = ("Gronk", "Halfwit2", "half-wit", "ДУРАК99", "blarg", "Gronkowski", "Half Moon")
    assert [verdict(name) for name in names] == ["blocked"] * 5 + [None] * 2


def test_a_callsign_from_before_the_filter_still_signs_in_and_plays(client, db):
    Player.objects.create_user("Admin", "a long passphrase")
    client.post("/sign-in/", {"username": "admin", "password": "a long passphrase"})
    assert get_user(client).callsign == "Admin"
    assert client.post("/", {"callsign": "Admin"}).url == "/briefing/"
