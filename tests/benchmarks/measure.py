"""Whole-process CPU time and peak memory, always beside a reference measured in turn."""

import json
import statistics
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

SCRIPTS = Path(sysconfig.get_path("scripts"))
FLOOR = [sys.executable, "-c", "import click, networkx"]

# A child's peak memory starts from its parent's, so a bare interpreter stands between.
LAUNCHER = """
import json, os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
elapsed = time.perf_counter() - started
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([status, used.ru_utime + used.ru_stime, peak / 1e6, elapsed]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    elapsed: float


class Comparison(NamedTuple):
    time: float
    memory: float
    ours: Cost
    """The median times, and the highest peak of memory."""


def cost(argv, stdin=""):
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, argv)]
    status, *figures = json.loads(subprocess.check_output(launch, input=stdin, text=True))
    assert status == 0, f"{argv} failed"
    return Cost(*figures)


def compare(argv, reference=FLOOR, stdin="", rounds=5):
    """The median ratios of a command's cost to the reference's."""
    pairs = [(cost(argv, stdin), cost(reference)) for _ in range(rounds)]
    seconds, megabytes, elapsed = zip(*(ours for ours, _ in pairs), strict=True)
    return Comparison(
        statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs),
        statistics.median(ours.megabytes / theirs.megabytes for ours, theirs in pairs),
        Cost(statistics.median(seconds), max(megabytes), statistics.median(elapsed)),
    )


def lines(argv, stdin=""):
    return subprocess.run(
        list(map(str, argv)), input=stdin, capture_output=True, text=True, check=True
    ).stdout.splitlines()


def count_lines(argv):
    with subprocess.Popen(list(map(str, argv)), stdout=subprocess.PIPE) as child:
        return sum(chunk.count(b"\n") for chunk in iter(lambda: child.stdout.read(1 << 20), b""))
