"""Real servers to measure, each on a data folder of its own that goes when it stops."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig.machine import SERVER_CORE, on_core
from tests.support.servers import Installation, Server

# A benchmark looks for the limits, so it must not be stopped at the configured ones.
UNLIMITED = dict.fromkeys(("MAX_MATCHES", "MAX_HTTP_MATCHES", "SIGN_UPS_PER_HOUR"), 100_000)
DEFAULT_REHEARSAL = {"REHEARSAL_SECONDS": ""}
"""The tests' installations have it switched off. An empty setting means the default."""


@contextmanager
def site(
    kind: str = "serve",
    *options: str,
    asgi: str = "memorium.asgi:application",
    pinned: bool = True,
    limits: Mapping[str, int] = UNLIMITED,
    **settings: str,
) -> Iterator[Server]:
    with TemporaryDirectory(prefix="memorium-bench-") as folder, ExitStack() as running:
        installation = Installation(Path(folder), MEMORIUM_CLERK="on", **limits, **settings)
        server = installation.server(kind, asgi=asgi)
        server.command += options
        with on_core(SERVER_CORE) if pinned else nullcontext():
            running.enter_context(server)
        try:
            yield server
        except Exception:
            print(f"The end of the server's log:\n{server.log[-3000:]}", file=sys.stderr)
            raise
