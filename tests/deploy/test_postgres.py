import httpx

from tests.support.cookies import csrf_token
from tests.support.processes import wait_until
from tests.support.servers import Installation


def sign_up(browser, callsign):
    browser.get("/")
    form = {"callsign": callsign, "csrfmiddlewaretoken": csrf_token(browser)}
    return browser.post("/", data=form)


def test_a_site_moves_from_sqlite_to_postgresql_and_rides_out_a_restart(postgres, redis, tmp_path):
    old = Installation(tmp_path / "old")
    new = Installation(
        tmp_path / "new", DATABASE_URL=postgres.create_database(), REDIS_URL=redis.url
    )
    old.run("simulate", "Drone", "--persona", "camper", "--runs", "1")
    dossier = old.run("dossier", "Drone", "--json").stdout

    with httpx.Client(trust_env=False, timeout=60) as browser:
        with old.server() as server:
            browser.base_url = server.url
            sign_up(browser, "Wren")
            old.run("backup", tmp_path / "site.zip")

        new.run("restore", tmp_path / "site.zip")

        assert new.run("dossier", "Drone", "--json").stdout == dossier
        new.run("verify", "1")
        with new.server() as server:
            browser.base_url = server.url
            assert browser.get("/account/data/").json()["player"]["callsign"] == "Wren"
            ready = {"status": "ok", "database": "ok", "redis": "ok"}
            assert browser.get("/readyz").json() == ready

            redis.stop()
            assert browser.get("/readyz").json() == ready | {"redis": "unreachable"}
            postgres.stop()
            assert browser.get("/healthz").status_code == 200
            assert browser.get("/readyz").status_code == 503
            postgres.start()
            wait_until(lambda: browser.get("/readyz").is_success, "the database to be found again")

            browser.cookies.clear()
            assert sign_up(browser, "Lark").headers["Location"] == "/briefing/"
