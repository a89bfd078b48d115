"""Real servers and a real browser, for any test."""

import os
from contextlib import ExitStack

import pytest

from tests.support import chromium
from tests.support.databases import Postgres, Redis
from tests.support.nginx import Nginx
from tests.support.servers import Installation, session_cookies


@pytest.fixture(scope="session")
def shared_server(django_db_setup):
    with Installation.of_this_test().server() as server:
        yield server


@pytest.fixture
def site(shared_server, transactional_db):
    """`memorium serve` on this test's database. Tests share it, so leave it running."""
    earlier = len(shared_server.log)
    yield shared_server
    print(shared_server.log[earlier:])


@pytest.fixture
def serve(transactional_db, tmp_path):
    """Starts a server of the test's own, on the test's database.

    With `proxy` set to "nginx" or "nginx-without-websockets", its `url` is the proxy's.
    """
    with ExitStack() as running:

        def start(kind="serve", proxy=None, asgi="memorium.asgi:application", **settings):
            nginx = proxy and Nginx(tmp_path / "nginx", websockets=proxy == "nginx")
            settings = {**(nginx.settings if nginx else {}), **settings}
            installation = Installation.of_this_test(**settings)
            server = running.enter_context(installation.server(kind, asgi=asgi))
            running.callback(lambda: print(server.log))
            if nginx:
                server.proxy = running.enter_context(nginx.route_to(server))
                server.url = nginx.url
            return server

        yield start


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def browser(django_db_setup):
    """For one module at a time: while Playwright runs, no other event loop can."""
    with pytest.MonkeyPatch.context() as patch, chromium.launched() as browser:
        # Django mistakes Playwright's idle loop for async code, and would refuse every query.
        patch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        yield browser


@pytest.fixture
def console_errors():
    """What the test's pages logged as errors. It must be empty when the test ends."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, console_errors, transactional_db):
    """Opens a page in a browser profile of its own. Takes Playwright's context options."""
    with ExitStack() as contexts:

        def open_page(server, player=None, **options):
            options = {"viewport": {"width": 1280, "height": 720}, **options}
            context = browser.new_context(base_url=server.url, ignore_https_errors=True, **options)
            contexts.callback(context.close)
            chromium.watch(context, console_errors)
            for name, value in (session_cookies(player) if player else {}).items():
                context.add_cookies([{"name": name, "value": value, "url": server.url}])
            return context.new_page()

        yield open_page


@pytest.fixture
def page(site, new_page):
    """A visitor's page, on which `page.goto("/")` reaches `site`."""
    return new_page(site)
