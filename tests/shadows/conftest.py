import pytest
from django.test import Client

from shadows import links
from tests.shadows.owners import with_shadow


@pytest.fixture
def owner(player):
    return with_shadow(player)


@pytest.fixture
def link(owner):
    return links.share(owner)


@pytest.fixture
def visitor():
    return Client()


@pytest.fixture
def friend_client(other_player):
    client = Client()
    client.force_login(other_player)
    return client
