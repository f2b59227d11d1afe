import compileall
import gc
import itertools
import os
import signal
import sysconfig
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

import wordwalk.clock
import wordwalk_cli
from wordwalk_cli.main import command

_caches = itertools.count()


def pytest_configure():
    # A runner started in the background would pass an ignored Ctrl-C on to the commands it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.set_threshold(200_000)  # As the commands do.
    # Where Python is told to keep no bytecode, each command that a test starts would compile anew.
    for package in (wordwalk, wordwalk_cli):
        compileall.compile_dir(Path(package.__file__).parent, quiet=2)


class Ran(NamedTuple):
    out: str
    err: str
    status: int

    @property
    def lines(self):
        return self.out.splitlines()


@pytest.fixture
def run():
    """Run `wordwalk` in this process. An exception, and so a traceback, fails the test."""

    def run(*args, stdin="", **how):
        ran = CliRunner().invoke(
            command, list(map(str, args)), stdin, catch_exceptions=False, **how
        )
        return Ran(ran.stdout, ran.stderr, ran.exit_code)

    return run


@pytest.fixture
def save(tmp_path):
    numbers = itertools.count()

    def save(content, suffix=".txt"):
        path = tmp_path / f"file{next(numbers)}{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def root():
    return Path(__file__).parent.parent


@pytest.fixture
def samples(root):
    return root / "data/wordwalk_data/samples"


@pytest.fixture
def installed(monkeypatch):
    """Put the console scripts first on the PATH."""
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"])


@pytest.fixture
def ticking(monkeypatch):
    """Make each look at the clock take a millisecond, so that time-outs fall alike everywhere."""
    ticks = itertools.count()
    monkeypatch.setattr(wordwalk.clock, "monotonic", lambda: next(ticks) / 1000)


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path_factory):
    """No test can reach the real puzzle service, or the user's kept puzzles."""
    folder = tmp_path_factory.getbasetemp() / f"cache{next(_caches)}"
    monkeypatch.setenv("WORDWALK_NYT_URL", "nowhere")
    monkeypatch.setenv("WORDWALK_STRANDS_URL", "nowhere")
    monkeypatch.setenv("WORDWALK_CACHE", str(folder))
    return folder
