"""Calls to the clerk, with a thread in place of its process."""

import os
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Listener
from threading import Thread, current_thread

import pytest
from django.db import OperationalError

from game import clerk
from game.live.refusals import RefusedError

pytestmark = pytest.mark.django_db


def where():
    return current_thread().name


def refuse():
    raise RefusedError("no-run")


@pytest.fixture
def answer_once(monkeypatch):
    with Listener(authkey=clerk.key()) as listener:
        monkeypatch.setenv(clerk.ADDRESS, listener.address)
        yield lambda answer: Thread(target=lambda: answer(listener), name="clerk").start()


def as_the_clerk(listener):
    clerk.answer(listener.accept())


def test_work_is_done_by_the_clerk_if_there_is_one(answer_once, monkeypatch):
    answer_once(as_the_clerk)
    assert clerk.call(where) == "clerk"
    monkeypatch.delenv(clerk.ADDRESS)
    assert clerk.call(where) == where()


def test_an_error_reaches_the_caller_as_itself(answer_once):
    answer_once(as_the_clerk)
    with pytest.raises(RefusedError) as refusal:
        clerk.call(refuse)
    assert refusal.value.reason == "no-run"


def test_a_clerk_that_dies_mid_call_counts_as_a_lost_database(answer_once):
    answer_once(lambda listener: listener.accept().close())
    with pytest.raises(OperationalError, match="did not answer"):
        clerk.call(where)


def test_a_caller_without_the_sites_key_is_turned_away(answer_once):
    def turn_away(listener):
        with suppress(AuthenticationError):
            listener.accept()

    answer_once(turn_away)
    with pytest.raises(AuthenticationError):
        Client(os.environ[clerk.ADDRESS], authkey=b"another site's")
