"""For a test that replaces or imports single modules of a page that is served as a bundle."""

import re


def unbundle(page):
    """The play and replay pages then load their modules one by one, as if there were no bundle."""

    def forward(route):
        name = route.request.url.rpartition("/")[2].removesuffix(".js")
        route.fulfill(body=f'import "../../js/{name}/main.js";', content_type="text/javascript")

    page.route(re.compile(r"/vendor/bundle/(play|replay)\.js$"), forward)
