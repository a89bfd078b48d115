"""The game's WebSocket routes."""

from django.urls import path

from game.transports.socket import PlayConsumer

SOCKET_PATH = "ws/play/"

websocket_urlpatterns = [path(SOCKET_PATH, PlayConsumer.as_asgi())]
