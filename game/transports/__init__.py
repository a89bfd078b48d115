"""The two shells around a match: a WebSocket, and short HTTP exchanges."""
