import httpx
import pytest

from game import lifecycle
from tests.support.cookies import csrf_token
from tests.support.servers import session_cookies

pytestmark = pytest.mark.service


def test_any_process_reports_the_figures_of_all_on_its_machine(serve, player):
    busy, quiet = (serve(kind, METRICS_TOKEN="the-token") for kind in ("gunicorn", "serve"))
    lifecycle.start_run(player, "foundry")
    with httpx.Client(cookies=session_cookies(player), trust_env=False, timeout=60) as browser:
        browser.get(f"{busy.url}/play/")
        for _ in range(5):
            token = {"X-CSRFToken": csrf_token(browser)}
            browser.post(f"{busy.url}/play/exchange/", headers=token, content="{}")
        report = browser.get(f"{quiet.url}/metrics", headers={"Authorization": "Bearer the-token"})
    assert "memorium_exchange_seconds_count 5.0" in report.text
