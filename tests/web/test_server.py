"""The server's guards. These need no browser."""

import http.client
import json
import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Barrier, Lock
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest

from wordwalk.clock import Clock
from wordwalk.readers.pictures import picture
from wordwalk.readers.pictures.reading import Reading
from wordwalk_cli.web import api, uploads
from wordwalk_cli.web.app import create_app, warm_up

ENDLESS = {"board": "abcdef-ghijklm-nopqrs-tuvwxyz", "length": "9"}


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture
def ask(client):
    return lambda route, **fields: client.post(f"/api/{route}", data=fields).json


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8642", "Origin": "http://127.0.0.1:8642"}, 200),
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "elsewhere.invalid"}, 403),
        (
            {"Host": "127.0.0.1.elsewhere.invalid", "Origin": "http://127.0.0.1.elsewhere.invalid"},
            403,
        ),
        ({"Host": "127.0.0.1:8642", "Origin": "http://127.0.0.1:3000"}, 403),
        ({"Host": "127.0.0.1:8642", "Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_may_ask(headers, status, client):
    for reply in (client.get("/", headers=headers), client.post("/api/game", headers=headers)):
        assert reply.status_code == status
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_text_is_never_a_path(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a-b-c", "today", "secret.txt"):
        Path(name).write_text("xy\nzw\nqv\n")
    assert ask("game", board="a-b-c")["board"] == "a-b-c"
    assert "cannot get the puzzle" in ask("game", board="today")["error"]["message"]
    for path in ("secret.txt", str(tmp_path / "secret.txt"), "-"):
        replies = [
            ask("game", board=path),
            ask("game", board="a-b-c", list=path),
            ask("game", file=path),
            ask("open", file=path),
            ask("find", grid=path),
            ask("find", grid="ab/cd", find=path),
            ask("make/grid", words=path, seed=1).get("words"),
        ]
        assert "zw" not in json.dumps(replies).replace('", "', "").replace(str(tmp_path), "")


def test_sizes_are_limited(client, ask):
    assert client.post("/api/game", data={"board": "a" * 300_000}).status_code == 413
    assert client.post("/api/upload", data=b"a" * 300_000).status_code == 200
    assert "16 MiB" in client.post("/api/upload", data=b"a" * 17_000_000).json["error"]["message"]
    assert ask("find", grid="/".join(["a" * 101] * 100))["error"]["field"] == "grid"
    assert ask("game", board="a-b-c", words="ab," * 201)["error"]["field"] == "word"


def test_time_is_limited(ask, monkeypatch):
    monkeypatch.setattr(api, "TIME_LIMIT", 0)
    assert "page's limit of 0 s" in ask("solve", **ENDLESS)["error"]["message"]


def test_a_file_that_was_forgotten_is_asked_for(client, ask, monkeypatch):
    monkeypatch.setattr(uploads, "REMEMBERED_BYTES", 88)  # All but the first two bytes.
    ids = [client.post("/api/upload?name=list", data=b"ab" * n).json["id"] for n in range(1, 10)]
    assert ask("list", list=ids[0])["error"]["wanted"] == ids[0]
    assert ask("list", list=ids[1])["words"] == 1


def test_twenty_photos_wait_their_turn_off_the_clock(monkeypatch):
    pytest.importorskip("rapidocr")
    seconds, all_have_come, turn = [0], Barrier(20, timeout=30), Lock()

    def read_slowly(*_):
        assert turn.locked()
        clock = Clock()
        seconds[0] += api.TIME_LIMIT / 2
        clock.check()
        return Reading([["a", "b"], ["c", "d"]])

    def wait():
        all_have_come.wait()
        turn.acquire()

    app = create_app()

    def send(route, data):
        return app.test_client().post(f"/api/{route}", data=data).json

    monkeypatch.setattr("wordwalk.clock.monotonic", lambda: seconds[0])
    monkeypatch.setattr("wordwalk.readers.pictures.whole.read_file", read_slowly)
    queue = SimpleNamespace(acquire=wait, release=turn.release)
    monkeypatch.setattr(picture, "_one_at_a_time", queue)
    monkeypatch.setattr("gc.collect", int)  # It is slow in a process that has run many tests.
    ids = [send("upload", b"\x89PNG\r\n\x1a\n%d" % n)["id"] for n in range(20)]
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(lambda id: send("open", {"file": id}), ids))
    assert [reply.get("error") or reply["params"]["grid"] for reply in replies] == ["A B\nC D"] * 20


def test_any_fields_get_a_result_or_a_reason(client):
    sound = {"board": "rok-edn-lci-wfa", "grid": "ab/cd", "words": "flan,now", "seed": "1"}
    names = [*sound, "accept", "accents", "avoid", "columns", "exclude", "file", "find", "format"]
    names += ["include", "kind", "length", "level", "limit", "list", "moves", "number", "paper"]
    names += ["perfect", "rows", "rule", "shape", "sort", "start", "theme", "title", "wrap"]
    odd = ["", " ", "0", "1", "3", "-1", "9" * 30, "\0", "\n", ",", "{", "[]", "é", "ß", "İ", "🙂"]
    odd += ["2025-13-40", "<html>", "grid", "words", "hard", "svg", "a" * 2000, "flan", "\x1f\x8b"]
    warm_up()
    routes = [f"/api/{route}" for route in sorted(api.ROUTES)]
    random = Random(1)
    for _ in range(200):
        fields = sound | {name: random.choice(odd) for name in random.sample(names, 3)}
        route = random.choice(routes)
        assert client.post(route, data=fields).status_code == 200, (route, fields)


def post(server, route, job="", /, **fields):
    connection = http.client.HTTPConnection(urlsplit(server.address).netloc, timeout=60)
    headers = {"Content-Type": "application/x-www-form-urlencoded", "X-Job": job}
    connection.request("POST", f"/api/{route}", urlencode(fields), headers)
    return connection


def wait_until_searching(server, job, is_searching):
    for _ in range(150):  # Well short of the search's own time limit.
        connection = post(server, "progress", job=job)
        progress = json.load(connection.getresponse())
        connection.close()
        if bool(progress) == is_searching:
            return
        time.sleep(0.04)
    pytest.fail(f"{job}: {progress}")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_search_ends_when_nobody_waits_and_ctrl_c_ends_all(serving):
    with serving("--port", 0) as server:
        first = post(server, "solve", "first", **ENDLESS)
        wait_until_searching(server, "first", True)
        first.close()
        wait_until_searching(server, "first", False)
        second = post(server, "solve", "second", **ENDLESS)
        wait_until_searching(server, "second", True)
        server.send_signal(signal.SIGINT)
        out, err = server.communicate()
        second.close()
    assert (server.returncode, out, len(err.splitlines())) == (130, "", 1)


def test_a_busy_port(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = run("serve", "--port", port, "--no-browser")
    assert (ran.status, ran.out) == (2, "")
    assert f"port {port} is in use" in ran.err
