"""Bodies that are too large or wrongly encoded, under every server."""

import socket

import httpx
import pytest

from tests.support.processes import PATIENCE
from tests.support.servers import Installation

pytestmark = pytest.mark.service

FORM = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n"
DECLARED = FORM + b"Content-Length: 1000000000\r\n\r\ncallsign="
UNENDING = FORM + b"Transfer-Encoding: chunked\r\n\r\n" + (b"8000\r\n%s\r\n" % bytes(0x8000)) * 9


def answer(server, request):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(request)
        heard = b""
        while b"</html>" not in heard and (more := line.recv(65536)):
            heard += more
    return heard.decode()


@pytest.fixture(scope="module", params=["serve", "daphne", "uvicorn", "gunicorn"])
def server(request, tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("site")).server(request.param) as server:
        server.kind = request.param
        yield server
    assert "Traceback" not in server.log


def post(server, content_type, query="", body="callsign=%C3"):
    headers = {"Content-Type": content_type, "Cookie": f"{csrf_name(server)}={'a' * 32}"}
    return httpx.post(f"{server.url}/?{query}", content=body, headers=headers, trust_env=False)


def csrf_name(server):
    [name] = [name for name in httpx.get(server.url, trust_env=False).cookies if "csrf" in name]
    return name


def test_a_huge_body_is_refused_before_it_has_been_sent(server):
    # WSGI gives Django no length for a chunked body, so it reads none of it.
    for request in [DECLARED] if server.kind == "gunicorn" else [DECLARED, UNENDING]:
        refusal = answer(server, request)
        assert refusal.startswith("HTTP/1.1 413")
        assert "over the limit of 256 KB" in refusal


def test_a_codec_other_than_utf_8_is_refused_by_name(server):
    for parameter in ("charset=rot13", "Charset = idna", "charset*=utf-8''hex", "a*=unknown''b"):
        response = post(server, f"multipart/form-data; boundary=x; {parameter}", "map=%C3")
        assert (response.status_code, "Send it as UTF-8" in response.text) == (400, True)


def test_a_form_that_says_it_is_utf_8_is_read(server):
    form = "application/x-www-form-urlencoded; charset=UTF-8"
    body = f"csrfmiddlewaretoken={'a' * 32}&callsign=Ren%C3%A9e"
    assert post(server, form, "&" * 1001, body).status_code in (302, 400)
    assert post(server, form, body=body.replace("Ren", "Aim")).status_code == 302


def test_a_part_that_names_a_codec_gives_no_server_error(server):
    for parameter in ("a*=rot13''%41", "a*=unknown''%41"):
        part = f'--x\r\nContent-Disposition: form-data; name="a"; {parameter}\r\n\r\n!\r\n--x--\r\n'
        assert post(server, "multipart/form-data; boundary=x", body=part).status_code < 500
