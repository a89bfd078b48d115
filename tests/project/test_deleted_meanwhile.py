"""An account is deleted in one tab between any two queries of another tab's request."""

from itertools import count

import pytest
from django.db import connection
from django.test import Client

from accounts.models import Player
from game import lifecycle
from memorium.data.player_data import delete_player
from tests.game.runs import Session
from tests.project.routes import addresses

FORMS = {
    "briefing": {"map": "vault"},
    "erase": {},
    "account": {"new_password1": "a long passphrase", "new_password2": "a long passphrase"},
    "key": {"replace": "0"},
    "key-noted": {},
    "drill": {},
    "shadows:share": {},
    "shadows:withdraw": {},
    "shadows:fight-own": {},
}
PAGES = ("briefing", "debrief", "dossier", "replay-frames", "play")


class DeleteBefore:
    """Deletes the player just before a request's nth query that is outside a transaction."""

    def __init__(self, player, nth):
        self.player, self.left = player, nth

    def __call__(self, execute, sql, *arguments):
        if not connection.in_atomic_block:
            self.left -= 1
            if self.left == 0:
                delete_player(self.player)
        return execute(sql, *arguments)


@pytest.mark.parametrize(
    ("method", "name"), [*(("post", name) for name in FORMS), *(("get", name) for name in PAGES)]
)
def test_the_other_tab_never_gets_a_server_error(transactional_db, method, name):
    for nth in count(1):
        player = Player.objects.create_user("Vesper")
        run = lifecycle.start_run(player, "foundry", seed=1)
        Session(player).end_levels("won").quit()
        client, deletion = Client(), DeleteBefore(player, nth)
        client.force_login(player)
        with connection.execute_wrapper(deletion):
            response = getattr(client, method)(addresses(run.pk)[name], FORMS.get(name))
        assert response.status_code < 500
        if deletion.left > 0:
            break
        assert not Player.objects.exists()
