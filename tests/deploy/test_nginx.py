import httpx
import pytest
from axes.models import AccessAttempt

from tests.support.cookies import csrf_token

pytestmark = pytest.mark.service


def test_the_nginx_site_serves_https_and_passes_on_only_the_true_address(serve):
    server = serve(proxy="nginx", METRICS_TOKEN="the-token")
    plain = httpx.get(f"http://127.0.0.1:{server.proxy.plain_port}/scores/", trust_env=False)
    assert plain.headers["Location"] == "https://127.0.0.1/scores/"

    elsewhere = httpx.HTTPTransport(verify=server.proxy.ssl_context, local_address="127.0.0.2")
    with httpx.Client(base_url=server.url, transport=elsewhere, timeout=60) as browser:
        page = browser.get("/sign-in/").raise_for_status()
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert "Secure" in page.headers["Set-Cookie"]

        headers = {"X-CSRFToken": csrf_token(browser), "Origin": server.url}
        guess = {"username": "Wren", "password": "a guess"}
        browser.post("/sign-in/", data=guess, headers={**headers, "X-Forwarded-For": "192.0.2.9"})
        assert AccessAttempt.objects.get().ip_address == "127.0.0.2"

        token = {"Authorization": "Bearer the-token"}
        assert browser.get("/metrics", headers=token).status_code == 404
