from io import BytesIO

import pytest
from django.conf import settings
from django.test import Client

from memorium.http import bodies

pytestmark = pytest.mark.django_db

FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def browser():
    client = Client(enforce_csrf_checks=True)
    client.get("/")
    return client


def sign_up(browser, token=None, secure=False, **headers):
    token = browser.cookies[settings.CSRF_COOKIE_NAME].value if token is None else token
    form = {"callsign": "Wren", "csrfmiddlewaretoken": token}
    return browser.post("/", form, headers=headers, secure=secure)


def assert_both_say(response, caplog, status, *phrases):
    assert response.status_code == status
    for phrase in phrases:
        assert phrase in response.text
        assert phrase in caplog.text
    assert "Traceback" not in caplog.text


def test_an_unknown_host_is_refused_with_the_setting_that_allows_it(client, caplog):
    response = client.get("/", headers={"host": "abc.tunnel.example"})
    assert_both_say(response, caplog, 400, "abc.tunnel.example", "PUBLIC_URL", "ALLOWED_HOSTS")


def test_a_refused_host_stays_text(client):
    assert "<b>x" not in client.get("/", headers={"host": "<b>x"}).text


def test_a_form_through_a_proxy_that_ends_tls_says_what_to_set(browser, caplog):
    response = sign_up(browser, origin="https://testserver")
    assert_both_say(response, caplog, 403, "PUBLIC_URL=https://testserver", "TRUSTED_PROXIES")


def test_each_reason_for_refusing_a_form_has_its_own_message(browser):
    pages = {
        "came from another site": sign_up(browser, origin="https://elsewhere.example"),
        "Where did that come from": sign_up(browser, secure=True),
        "without its safety token": sign_up(browser, token=""),
        "has expired": sign_up(browser, token="a" * 32),
        "Cookies are needed": sign_up(Client(enforce_csrf_checks=True), token="a" * 32),
    }
    for message, page in pages.items():
        assert page.status_code == 403
        assert [each for each in pages if each in page.text] == [message]


@pytest.mark.parametrize(
    ("send", "status", "limit"),
    [
        (lambda browser: browser.post("/", "a=1&" * 2000, FORM), 400, "1000 fields"),
        (lambda browser: browser.post("/", {"callsign": BytesIO(b"a")}), 400, "no files"),
    ],
)
def test_a_form_past_a_limit_is_refused_with_the_limit(browser, caplog, send, status, limit):
    assert_both_say(send(browser), caplog, status, limit)


def test_a_content_type_that_is_padded_with_spaces_is_passed_on():
    # So long that a pattern which backtracks over them would never finish.
    environ = {"CONTENT_TYPE": f"text/plain;{' ' * 1_000_000}a=b"}
    assert bodies.around_wsgi(lambda *_: [b"served"])(environ, None) == [b"served"]
