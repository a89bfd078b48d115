"""Daphne reads a request or a message whole before the site sees it. These stop at our limits."""

from __future__ import annotations

from daphne import http_protocol, ws_protocol
from django.conf import settings
from pydantic_core import to_json

from game.live.limits import MAX_MESSAGE_BYTES
from game.live.refusals import RefusedError
from memorium.http.refusals import too_large

REFUSED = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
LINGER = 1.0
"""Closing on unread data resets the connection, so the client is first given time to read."""


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    def __init__(self, channel: object, queued: bool = False) -> None:
        # Twisted would parse each form too, on the event loop and for nobody.
        super().__init__(channel, parsePOSTFormSubmission=False)
        self._refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)
        self._refuse_over_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._refuse_over_limit(self.content.tell() + len(data))
        if not self._refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self._refused:
            super().process()

    def _refuse_over_limit(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._refused:
            self._refused = True
            response = too_large(self.requestHeaders.getRawHeaders("Content-Type", [""])[0])
            self.transport.pauseProducing()
            self.transport.write(REFUSED + response.serialize())
            self.channel.callLater(LINGER, self.transport.abortConnection)


class PoliteProtocol(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Daphne's own drops the connection without a word when a message is over its limit."""

    failByDrop = False  # noqa: N815

    def onMessageFrameBegin(self, length: int) -> None:  # noqa: N802
        too_long = self.message_data_total_length + length > MAX_MESSAGE_BYTES
        if too_long and not self.failedByMe and self.state == self.STATE_OPEN:
            refusal = RefusedError("too-large")
            self.sendMessage(to_json([refusal.as_message()]))
            # From here on, what arrives is read and thrown away.
            self._fail_connection(self.CLOSE_STATUS_CODE_MESSAGE_TOO_BIG, refusal.terms.sentence)
        super().onMessageFrameBegin(length)


def install() -> None:
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = PoliteProtocol
