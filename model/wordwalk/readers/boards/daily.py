"""A day's New York Times puzzle, fetched once and kept. Nothing else touches the network."""

import datetime
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple, Protocol, TypeVar

from wordwalk.boxed.puzzle import Puzzle
from wordwalk.errors import InputError, Tell
from wordwalk.files import write_whole
from wordwalk.limits import MAX_FETCHED_BYTES, MIB
from wordwalk.readers.boards.nyt import parse_nyt
from wordwalk.words.wordlist import as_word_list, background


class Dated(Protocol):
    @property
    def date(self) -> str | None: ...


T = TypeVar("T", bound=Dated)

TIME_LIMIT = 15.0  # Seconds, for the whole exchange.


class Service(NamedTuple):
    address: str
    variable: str
    """The environment variable that can give another address."""
    folder: str
    """The folder within the cache where its days are kept."""
    remedy: str


LETTER_BOXED = Service(
    "https://www.nytimes.com/svc/letter-boxed/v1",
    "WORDWALK_NYT_URL",
    "",
    "type its sides instead, such as rok-edn-lci-wfa",
)
DAY_BEGINS = datetime.timedelta(hours=3)  # In New York.


def read_day(day: str, words: Iterable[str] | None, on_note: Tell) -> Puzzle:
    """Return the Letter Boxed puzzle of `today`, `yesterday` or a date."""
    date = date_of(day, datetime.datetime.now(datetime.UTC))
    puzzle = fetched_once(LETTER_BOXED, date, _puzzle_of, on_note)
    return puzzle if words is None else replace(puzzle, words=as_word_list(words))


def fetched_once(service: Service, date: str, read: Callable[[bytes, str], T], on_note: Tell) -> T:
    """Return a day's puzzle from the cache, or else fetch it and keep it.

    `read` is given a reply and its date, and raises InputError if that is not the day's puzzle.
    """
    kept = cache_folder() / service.folder / f"{date}.json"
    with suppress(OSError, InputError):  # Not there yet, or damaged.
        return read(kept.read_bytes(), date)
    try:
        if (reply := _fetch(service, date)).startswith(b"404"):  # This can come with status 200.
            raise InputError("there is none for that day")
        puzzle = read(reply, date)
    except InputError as error:
        raise InputError(f"cannot get the puzzle of {date}: {error}; {service.remedy}") from None
    _keep(reply, kept, on_note)
    return puzzle


def date_of(day: str, now: datetime.datetime, is_local: bool = False) -> str:
    """Return the date that `day` means. It turns in New York, or if `is_local` at midnight here."""
    if (day := day.lower()) in ("today", "yesterday"):
        from zoneinfo import ZoneInfo

        there = (
            now.astimezone()
            if is_local
            else now.astimezone(ZoneInfo("America/New_York")) - DAY_BEGINS
        )
        return str(there.date() - datetime.timedelta(days=day == "yesterday"))
    try:
        return str(datetime.date(*map(int, day.split("-"))))
    except ValueError:
        raise InputError(f"{day} is no date; write one as year-month-day") from None


def cache_folder() -> Path:
    if folder := os.environ.get("WORDWALK_CACHE"):
        return Path(folder).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("wordwalk", appauthor=False)


def puzzle_in(reply: bytes, date: str, parse: Callable[[str], T]) -> T:
    """Return the puzzle in a service's reply. Raises InputError unless it is this day's."""
    try:
        puzzle = parse(reply.decode("utf-8-sig"))
    except (InputError, UnicodeError):
        raise InputError("the reply is no puzzle") from None
    if puzzle.date != date:
        raise InputError("the reply is another day's")
    return puzzle


def _puzzle_of(reply: bytes, date: str) -> Puzzle:
    puzzle = puzzle_in(reply, date, lambda text: parse_nyt(text, None))
    if background(puzzle.words).origin != "puzzle":
        raise InputError("the reply has no word list")
    return puzzle


def _keep(reply: bytes, path: Path, on_note: Tell) -> None:
    with suppress(OSError):  # Then the writing fails, and says why.
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, reply)
    except InputError as error:
        on_note(f"{error}; the puzzle will be fetched again next time")


def _fetch(service: Service, date: str) -> bytes:
    """Return the service's reply, within the time limit.

    It waits on a thread, since a socket's own limit starts afresh with each byte that trickles in.
    """
    address = f"{(os.environ.get(service.variable) or service.address).rstrip('/')}/{date}.json"
    if not re.match("(?i)https?://", address):
        raise InputError(f"{service.variable} must begin with http:// or https://")
    outcome = []
    download = Thread(target=lambda: outcome.append(_download(address)), daemon=True)
    download.start()
    download.join(TIME_LIMIT)
    reply = outcome[0] if outcome else f"no reply within {TIME_LIMIT:g} s"
    if isinstance(reply, str):
        raise InputError(reply)
    return reply


def _download(address: str) -> bytes | str:
    """Return the reply as bytes, or the reason why there is none as text."""
    from http.client import HTTPException
    from importlib.metadata import version
    from urllib.error import HTTPError
    from urllib.request import HTTPRedirectHandler, Request, build_opener

    class Redirects(HTTPRedirectHandler):
        def redirect_request(self, *args: Any) -> Request | None:
            args[1].close()  # urllib would read the redirect's own body, however long.
            return super().redirect_request(*args)

    headers = {"User-Agent": f"wordwalk/{version('wordwalk')} (a puzzle solver; unofficial)"}
    try:
        request = Request(address, headers=headers)
        with build_opener(Redirects).open(request, timeout=TIME_LIMIT) as response:
            reply: bytes = response.read(MAX_FETCHED_BYTES + 1)
    except HTTPError as error:
        error.close()
        missing = error.code == 404
        return "there is none for that day" if missing else f"the server answered {error.code}"
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        return f"no connection ({getattr(cause, 'strerror', None) or type(cause).__name__})"
    if len(reply) > MAX_FETCHED_BYTES:
        return f"the reply is over the limit of {MAX_FETCHED_BYTES // MIB} MiB"
    return reply
