"""The ASGI entry point: pages, static files and WebSockets."""

import os
import sys

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "memorium.settings")
pages = get_asgi_application()

# These import models, which need Django to be set up first.
from channels.auth import AuthMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.urls import re_path

from accounts.cookies import SocketSessionMiddleware
from game.routing import websocket_urlpatterns
from memorium.http import bodies, static_files
from memorium.http.origins import SameOriginMiddleware, deny
from memorium.process.startup import prepare

if "daphne.server" in sys.modules:
    from memorium.process.daphne_fixes import limits, stopping, streaming

    for fix in (limits, stopping, streaming):
        fix.install()
prepare()
sockets = URLRouter([*websocket_urlpatterns, re_path("", deny)])
signed_in = SessionMiddlewareStack(SocketSessionMiddleware(AuthMiddleware(sockets)))
application = ProtocolTypeRouter(
    {
        "http": bodies.around_asgi(static_files.around_asgi(pages)),
        "websocket": SameOriginMiddleware(signed_in),
    }
)
