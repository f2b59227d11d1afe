"""Fetching a day's puzzle, from a stand-in on loopback. The real service is never asked."""

from datetime import UTC, date, datetime, timedelta

import pytest

from stand_in import DATE, puzzle_json, standing_in
from wordwalk import InputError, read_puzzle
from wordwalk.readers.boards import daily


@pytest.fixture
def service(monkeypatch):
    with standing_in() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


def test_a_day_is_fetched_once_and_kept_as_it_came(service, cache):
    for day in (DATE, "2025-6-12"):
        puzzle = read_puzzle(day)
        assert (puzzle.date, puzzle.par, puzzle.editors_answer) == (DATE, 4, ("ferial", "lockdown"))
    assert list(read_puzzle(DATE, ["kid"]).words) == ["kid"]
    [(path, agent)] = service.asked
    assert (path, agent.startswith("wordwalk/")) == (f"/{DATE}.json", True)
    assert [file.read_bytes() for file in cache.iterdir()] == [puzzle_json()]


@pytest.mark.parametrize("damage", [b"", puzzle_json()[:50], puzzle_json("2020-01-01"), b"\xff"])
def test_a_damaged_copy_is_fetched_again(damage, service, cache):
    cache.mkdir()
    (cache / f"{DATE}.json").write_bytes(damage)
    assert read_puzzle(DATE).date == DATE
    assert (cache / f"{DATE}.json").read_bytes() == puzzle_json()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((404, b""), "none for that day"),
        ((200, b"404 page not found"), "none for that day"),
        ((503, b""), "answered 503"),
        ((200, puzzle_json("2025-06-11")), "another day's"),
        ((200, puzzle_json(dictionary=None)), "no word list"),
        ((200, puzzle_json()[:-9]), "no puzzle"),
        ((200, b"<html>Log in</html>"), "no puzzle"),
        ((200, puzzle_json() + b" " * (4 << 20)), "limit of 4 MiB"),
    ],
    ids=range(8),
)
def test_a_bad_reply_keeps_nothing_and_says_to_type_the_sides(reply, cause, service, cache, run):
    service.reply = reply
    ran = run("solve", DATE)
    assert (ran.out, ran.status, cache.exists()) == ("", 2, False)
    assert all(part in ran.err for part in (DATE, cause, "type its sides"))


def test_a_server_that_never_answers(service, monkeypatch):
    service.reply = None, b""
    monkeypatch.setattr(daily, "TIME_LIMIT", 0.05)
    with pytest.raises(InputError, match=r"no (reply|connection).*type its sides"):
        read_puzzle(DATE)


def test_a_server_that_has_gone(service):
    service.shutdown()
    service.socket.close()
    with pytest.raises(InputError, match=r"no connection.*type its sides"):
        read_puzzle("today")


def test_a_cache_that_cannot_be_written_is_only_a_note(service, cache, run):
    cache.write_text("a file in the way")
    ran = run("solve", DATE)
    assert (ran.lines, "fetched again" in ran.err) == (["ferial lockdown"], True)


@pytest.mark.parametrize(
    "args",
    [
        *("solve today", "words yesterday", "hint TODAY ferial", "export board today --solve"),
        *("check today ferial lockdown", "review today ferial lockdown", "stats today yesterday"),
        "play today",
    ],
)
def test_every_board_command_takes_a_day(args, service, run):
    assert run(*args.split(), stdin="ferial lockdown").status == 0


@pytest.mark.parametrize(
    ("utc", "today"),
    [
        ("2025-01-15 07:59", "2025-01-14"),
        ("2025-01-15 08:00", "2025-01-15"),
        ("2025-07-15 06:59", "2025-07-14"),
        ("2025-07-15 07:00", "2025-07-15"),
        ("2025-03-09 06:59", "2025-03-08"),
        ("2025-03-09 07:00", "2025-03-09"),
        ("2025-11-02 07:59", "2025-11-01"),
    ],
)
def test_the_day_turns_at_three_in_new_york(utc, today):
    now = datetime.fromisoformat(utc).replace(tzinfo=UTC)
    assert daily.date_of("today", now) == today
    assert daily.date_of("yesterday", now) == str(date.fromisoformat(today) - timedelta(days=1))


def test_nothing_is_asked_for_a_false_date_or_a_file_called_today(service, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "today").write_text("a-b-c")
    assert str(read_puzzle("today").board) == "a-b-c"
    with pytest.raises(InputError, match="no date"):
        read_puzzle("2025-02-30")
    assert service.asked == []


def test_the_body_of_a_redirect_is_not_waited_for(service):
    service.reply = 302, b"x"
    assert read_puzzle(DATE).date == DATE and len(service.asked) == 2
