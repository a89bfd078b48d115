import socket
import sys

from tests.support.environment import ROOT
from tests.support.processes import Process, free_port, wait_until

SAVES = """
import asyncio, sys
from daphne.server import Server
from memorium.process.daphne_fixes import stopping

async def application(scope, receive, send):
    try:
        print("Started", flush=True)
        await asyncio.Event().wait()
    finally:
        await asyncio.sleep(float(scope["path"][1:]))
        print("Saved", flush=True)

stopping.install()
Server(application, [f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
"""


def test_a_stop_waits_for_the_slowest_connection_to_save(tmp_path):
    port = free_port()
    with (
        Process([sys.executable, "-c", SAVES, port], tmp_path / "log", port, cwd=ROOT) as server,
        socket.create_connection(("127.0.0.1", port)) as quick,
        socket.create_connection(("127.0.0.1", port)) as slow,
    ):
        quick.sendall(b"GET /0 HTTP/1.1\r\n\r\n")
        slow.sendall(b"GET /0.5 HTTP/1.1\r\n\r\n")
        wait_until(lambda: server.log.count("Started") == 2)
        server.stop()
    assert server.log.count("Saved") == 2
