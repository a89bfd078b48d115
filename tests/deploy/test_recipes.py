"""The deployment page's recipes, with nginx on loopback in place of the platform or the tunnel."""

import sys

import httpx
import pytest
from dotenv import dotenv_values

from tests.game.crowd import Crowd
from tests.support.environment import ROOT
from tests.support.nginx import Nginx
from tests.support.servers import Installation

pytestmark = pytest.mark.service


def test_a_platform_host_keeps_its_players_when_its_disk_is_replaced(postgres, tmp_path):
    proxy = Nginx(tmp_path / "nginx")
    settings = dotenv_values(ROOT / "deploy" / "platform.env.example") | {
        "PUBLIC_URL": proxy.url,
        "SECRET_KEY": "made once and kept by the platform",
        "DATABASE_URL": postgres.create_database(),
    }
    first = Installation(tmp_path / "first", **settings).server()
    second = Installation(tmp_path / "second", **settings).server(port=first.port)
    for server in (first, second):
        server.command = [sys.executable, "-m", "memorium", "serve", "--workers", "1"]
        server.popen["env"]["PORT"] = str(server.port)

    with first, proxy.route_to(first), Crowd(proxy.url, ["websocket"], proxy.ssl_context) as crowd:
        crowd.play_for(5)
        assert httpx.get(f"{first.url}/readyz", trust_env=False).is_success
        first.stop()
        with second:
            crowd.play_for(5)
            crowd.quit()
    assert (crowd.setbacks, len(crowd.regulars[0].scores)) == ([0], 1)


def test_a_tunnel_carries_play_even_if_it_renames_the_host(tmp_path):
    tunnel = Nginx(tmp_path / "nginx")
    site = Installation(tmp_path / "data", PUBLIC_URL=tunnel.url, TRUSTED_PROXIES="127.0.0.1,::1")
    with site.server() as server:
        config = tunnel.route_to(server).folder / "site.conf"
        config.write_text(config.read_text().replace("$http_host", f"localhost:{server.port}"))
        with tunnel, Crowd(tunnel.url, ["websocket", "http"], tunnel.ssl_context) as crowd:
            crowd.play_for(5)
    assert f"running at {tunnel.url}/" in server.log
    assert "WARNING" not in server.log
