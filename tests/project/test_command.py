import json
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import psutil
import pytest
from dotenv import dotenv_values

from tests.support.environment import ROOT
from tests.support.processes import Process, free_port, wait_until
from tests.support.servers import Installation


def test_commands_started_together_on_an_empty_folder_all_work(empty):
    commands = [
        ("simulate", "Drone", "--persona", "camper", "--runs", "1"),
        ("backup", "site.zip"),
        ("worker", "--once"),
    ]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda command: empty.run(*command), commands))
    assert json.loads(empty.run("dossier", "drone", "--json").stdout)["runs_remembered"] == 1


def test_a_bad_setting_is_one_line_and_no_traceback(tmp_path):
    done = Installation(tmp_path, MAX_MATCHES="lots").run(check=False)
    assert done.returncode == 1
    assert done.stderr == "memorium: MAX_MATCHES is 'lots'. Set it to a whole number, 1 or more.\n"


def test_https_behind_a_proxy_passes_the_deployment_checks(tmp_path):
    site = Installation(tmp_path, PUBLIC_URL="https://play.test", TRUSTED_PROXIES="127.0.0.1")
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_a_busy_port_is_named(empty):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = empty.run("serve", "--port", port, check=False)
    assert done.returncode == 1
    assert f"port {port}: address already in use" in done.stderr


def test_with_no_command_it_serves_on_loopback_until_interrupted(empty):
    command = [sys.executable, "-m", "memorium", "--port", "0"]
    # A shell starts background jobs with Ctrl+C ignored, and the server would inherit that.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    log = empty.data_dir / "log"
    with Process(command, log, env=empty.environment, preexec_fn=heed_ctrl_c) as server:
        address = wait_until(lambda: re.search(r"http://127\.0\.0\.1:\d+/", server.log))[0]
        assert 'name="callsign"' in httpx.get(address, trust_env=False, timeout=60).text
        process = psutil.Process(server.process.pid)
        assert {link.laddr.ip for link in process.net_connections()} == {"127.0.0.1"}
        children = process.children(recursive=True)
        server.stop_signal = signal.SIGINT
        assert server.stop() == 0
        wait_until(lambda: all(map(has_ended, children)), "its workers to end")
    assert "Traceback" not in server.log


def workers_of(server):
    started = re.findall(r"the worker as process (\d+)", server.log)
    return [psutil.Process(int(pid)) for pid in started[-1:]]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_with_a_service_it_restarts_a_worker_that_never_outlives_it(tmp_path, ending):
    site = Installation(tmp_path, COGNEE_URL=f"http://127.0.0.1:{free_port()}")
    with site.server() as server:
        (first,) = wait_until(lambda: workers_of(server))
        first.kill()
        wait_until(lambda: server.log.count("Started the worker") == 2, "a second worker")
        (second,) = workers_of(server)
        assert not has_ended(second)
        getattr(server, ending)()
        wait_until(lambda: has_ended(second), "the worker to end")


RECIPE = dotenv_values(ROOT / "deploy" / "platform.env.example")
POSTGRES = {"DATABASE_URL": "postgres://127.0.0.1:1/memorium"}


@pytest.mark.parametrize(
    ("settings", "missing"),
    [
        (RECIPE | POSTGRES, "SECRET_KEY"),
        (RECIPE | {"SECRET_KEY": "made once"}, "DATABASE_URL"),
        ({"RENDER": "true"}, "DATABASE_URL"),
    ],
)
def test_a_platform_that_would_wipe_the_site_fails_the_checks_with_the_cause(
    tmp_path, settings, missing
):
    done = Installation(tmp_path, **settings).run("check", "--deploy", check=False)
    assert done.returncode == 1
    assert re.fullmatch(f"memorium: {missing} .* each deploy would .*\n", done.stderr)
