"""Two web processes and two workers behind nginx, on real PostgreSQL and Redis."""

from contextlib import ExitStack

import psycopg
import pytest

from arena.rules import TICK_RATE
from tests.game.crowd import Crowd, audit
from tests.services.fake_cognee import KEY, FakeCognee
from tests.support.nginx import Nginx
from tests.support.servers import Installation


@pytest.mark.timeout(600)
def test_concurrent_runs_finish_while_processes_die_and_databases_restart(
    postgres, redis, tmp_path
):
    nginx, cognee = Nginx(tmp_path / "nginx"), FakeCognee()
    database_url = postgres.create_database()
    site = Installation(
        tmp_path / "data",
        DATABASE_URL=database_url,
        REDIS_URL=redis.url,
        COGNEE_URL=cognee.url,
        COGNEE_API_KEY=KEY,
        **nginx.settings,
    )
    site.run("migrate")
    with ExitStack() as running:
        running.callback(cognee.stop)
        workers = [running.enter_context(site.worker(f"worker-{name}")) for name in "ab"]
        webs = [site.server(kind).start(wait=False) for kind in ("uvicorn", "daphne")]
        for web in webs:
            running.callback(web.stop)
        for web in webs:
            web.wait_ready()
        running.enter_context(nginx.route_to(*webs))
        transports = ["websocket", "websocket", "websocket", "http"]
        crowd = running.enter_context(Crowd(nginx.url, transports, nginx.ssl_context))
        on_sockets = crowd.regulars[:3]

        crowd.play_for(TICK_RATE)
        webs[0].kill()
        workers[0].kill()
        crowd.play_for(TICK_RATE)
        assert any(regular.client.connections > 1 for regular in on_sockets)

        # Each run is on its last life when it is paused for want of anywhere to store it.
        crowd.start_no_more_runs()
        with psycopg.connect(database_url) as database:
            database.execute("UPDATE game_run SET lives = 1 WHERE outcome = 'open'")
        postgres.stop()
        redis.stop()
        crowd.wait_until(
            lambda: all("unavailable" in regular.refusals for regular in crowd.regulars),
            "everyone to be told",
        )
        postgres.start()
        redis.start()
        crowd.finish()

        runs, _ = audit(site, crowd)
        assert {run["outcome"] for run in runs} <= {"won", "lost"}
        assert len({run["player"] for run in runs}) == len(transports)
        crowd.wait_until(lambda: players_recalled(database_url) == len(transports), "the recalls")
        crowd.wait_until(lambda: len(cognee.uploads) >= len(runs), "the promotions")
    assert len(cognee.uploads) == len(runs)


def players_recalled(database_url):
    query = "SELECT count(DISTINCT memory_id) FROM memory_briefingversion WHERE source = 'cognee'"
    with psycopg.connect(database_url) as database:
        return database.execute(query).fetchone()[0]
