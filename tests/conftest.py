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
from more_itertools import map_reduce

import wordwalk.clock
import wordwalk_cli
from wordwalk_cli.main import command

FEWEST_SEEDS = 12

_caches = itertools.count()


def pytest_configure():
    # A runner started in the background would pass an ignored Ctrl-C on to the commands it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.set_threshold(200_000)  # As the commands do.
    # Where Python is told to keep no bytecode, each command that a test starts would compile anew.
    for package in (wordwalk, wordwalk_cli):
        compileall.compile_dir(Path(package.__file__).parent, quiet=2)


def pytest_addoption(parser):
    parser.addoption("--every-seed", action="store_true", help="Run property tests on every seed.")


def pytest_collection_modifyitems(config, items):
    """Keep only the first quarter of the cases of a test that has very many seeds."""
    if config.getoption("--every-seed"):
        return
    seeded = [item for item in items if "seed" in item.fixturenames]
    spare = set()
    for cases in map_reduce(seeded, lambda item: item.function).values():
        seeds = sorted({item.callspec.params["seed"] for item in cases})
        kept = seeds[: max(FEWEST_SEEDS, len(seeds) // 4)]
        spare.update(item for item in cases if item.callspec.params["seed"] not in kept)
    items[:] = [item for item in items if item not in spare]


def pytest_collection_finish():
    gc.freeze()  # Or each collection of garbage would go through all the tests.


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
