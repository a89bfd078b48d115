from ipaddress import ip_network

import pytest

from memorium.http.origins import is_ours


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "address", "secure"),
    [
        ([], "127.0.0.1", "192.0.2.9", "127.0.0.1", False),
        (["10.0.0.0/8"], "192.0.2.1", "192.0.2.9", "192.0.2.1", False),
        (["10.0.0.0/8"], "10.0.0.1", "192.0.2.9", "192.0.2.9", True),
        (["10.0.0.0/8"], "10.0.0.1", "198.51.100.1, 192.0.2.9, 10.0.0.2", "192.0.2.9", True),
        (["10.0.0.0/8"], "10.0.0.1", "192.0.2.9, nonsense", "10.0.0.1", True),
        (["127.0.0.1"], "", "2001:db8::1", "2001:db8::1", True),
    ],
)
def test_forwarded_headers_count_only_from_a_trusted_proxy(
    client, settings, trusted, peer, forwarded, address, secure
):
    settings.TRUSTED_PROXIES = [ip_network(network) for network in trusted]
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    request = client.get("/settings/", headers=headers, REMOTE_ADDR=peer).wsgi_request
    assert (request.META["REMOTE_ADDR"], request.is_secure()) == (address, secure)


@pytest.mark.parametrize(
    ("origin", "host", "ours"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://localhost:3000", "localhost:8000", False),
        ("http://elsewhere.test", "localhost:8000", False),
        ("http://elsewhere.test", "elsewhere.test", False),
        ("null", "localhost:8000", False),
        ("", "localhost:8000", False),
    ],
)
def test_a_socket_is_opened_only_from_our_own_pages(origin, host, ours):
    assert is_ours(origin, host) is ours
