"""The yardstick for a match: a stock Channels consumer that sends back what it is sent."""

from __future__ import annotations

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "memorium.settings")
pages = get_asgi_application()

# These import models, which need Django to be set up first.
from channels.auth import AuthMiddlewareStack
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter


class EchoConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data, bytes_data)


application = ProtocolTypeRouter(
    {"http": pages, "websocket": AuthMiddlewareStack(EchoConsumer.as_asgi())}
)
