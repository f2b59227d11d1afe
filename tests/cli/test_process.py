"""What shows only in a real process: signals, pipes, terminals and imports."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import pytest

from wordwalk_cli.main import COMMANDS

BOARD = "rok-edn-lci-wfa"
ENDLESS = ["wordwalk", "solve", BOARD, "--words", "8", "--all"]
# As with the `ticking` fixture, time passes only by looking at the clock.
TICKING = [
    sys.executable,
    "-c",
    "import itertools, wordwalk.clock, wordwalk_cli; ticks = itertools.count(); "
    "wordwalk.clock.monotonic = lambda: next(ticks) / 10_000; wordwalk_cli.wordwalk()",
]

pytestmark = [
    pytest.mark.usefixtures("installed"),
    pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals"),
]


def on_a_terminal(*args, stdin=b"", **environment):
    screen, device = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": "80", **environment}
    with subprocess.Popen(args, stdin=PIPE, stdout=device, stderr=device, env=environment) as child:
        os.close(device)
        child.stdin.write(stdin)
        child.stdin.close()
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode().replace("\r\n", "\n")


def test_a_terminal_gets_points_and_rare_marks(save):
    find = ["wordwalk", "find", "pers/latg/sine/ters", "--dict", save("plates\nlinger\nratine")]
    lines = on_a_terminal(*find, "--paths", "--rule", "boggle", NO_COLOR="1").splitlines()
    assert [line.split()[:3] for line in lines[:3]] == [
        ["3", "linger", "r2c1"],
        ["3", "plates", "r1c1"],
        ["3", "ratine*", "r1c3"],
    ]


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as child:
        assert len(child.stdout.readline().split()) == 8
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


def test_ctrl_c_ends_quietly():
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert (child.communicate()[1], child.returncode) == (b"", 130)


def test_letter_boxed_answers_while_its_input_is_still_open(samples):
    args = ["letter-boxed", samples / "board.txt", samples / "dictionary.txt"]
    with subprocess.Popen(args, stdin=PIPE, stdout=PIPE) as child:
        child.stdin.write(b"ferial\rlockdown\r")
        child.stdin.flush()
        assert child.stdout.read() == b"Correct\n"


def test_a_count_of_thousands_of_digits(save):
    args = ["wordwalk", "solve", "a-b-c", "--dict", save("aba\nababa\nabc"), "--count"]
    digits = subprocess.check_output([*args, "--words", "20001"]).strip()
    assert (len(digits), int(digits[-9:])) == (6021, pow(2, 20000, 10**9))


@pytest.mark.parametrize(
    ("args", "heavy"),
    [
        (["--help"], ""),
        (["solve", BOARD], ""),
        (["check", BOARD, "flan"], "networkx"),
        (["find", "ab/cd", "ad"], "constraint networkx"),
    ],
)
def test_heavy_libraries_load_only_where_they_work(args, heavy):
    python = [sys.executable, "-X", "importtime", "-m", "wordwalk_cli"]
    log = subprocess.run([*python, *args], capture_output=True, text=True).stderr
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert sorted(loaded & {"networkx", "constraint", "numpy"}) == heavy.split()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_an_example(name, run):
    assert "Example" in run(name, "--help").out


def test_exports_do_not_depend_on_the_hash_seed():
    args = ["wordwalk", "export", "board", BOARD, "flan", "--format", "gexf"]
    runs = [subprocess.check_output(args, env={**os.environ, "PYTHONHASHSEED": s}) for s in "12"]
    assert runs[0] == runs[1]


def test_a_terminal_gets_a_drawn_board_and_rare_marks(samples):
    solve = ["wordwalk", "solve", BOARD, "--dict", samples / "dictionary.txt"]
    assert "\x1b[" in on_a_terminal(*solve)
    plain = on_a_terminal(*solve, NO_COLOR="1")
    assert "\x1b" not in plain and "ferial* lockdown" in plain
    assert "       R   O   K\n    ┌──○───○───○──┐\n  W ○             ○ E\n" in plain


def test_a_terminal_gets_a_numbered_grid():
    shown = on_a_terminal("wordwalk", "find", "ban/xy.", "banana", NO_COLOR="1")
    assert shown.endswith("   1  2      3\n1  B1 A2,4,6 N3,5\n2  x  y      ·\n")


def test_a_terminal_is_told_the_cause_of_a_verdict(samples):
    files = [samples / "board.txt", samples / "dictionary.txt"]
    assert "from 'e' to 'd'" in on_a_terminal("letter-boxed", *files, stdin=b"wrecked\n")
    assert "no such file" in on_a_terminal("letter-boxed", "absent", files[1])


def test_long_work_shows_progress():
    hard = ["/".join(["aaaaaa"] * 6), "a" * 30, "--rule", "boggle", "--count", "--timeout", "2"]
    assert re.search(r"\r\[[█#].*\] 1 s  searching", on_a_terminal(*TICKING, "find", *hard))


def test_a_long_ranking_shows_the_best_so_far():
    hard = ["abcde-fghik-lmnop-rstuy", "--words", "9", "--timeout", "1.2"]
    assert re.search(
        r"ranking *\n\rbest so far: [a-z ]+\x1b\[A", on_a_terminal(*TICKING, "solve", *hard)
    )


def test_a_game_wraps_its_messages_at_spaces():
    shown = on_a_terminal(
        "wordwalk", "play", BOARD, stdin=b"flan rok\n", COLUMNS="40", NO_COLOR="1"
    )
    assert max(map(len, shown.replace("N... > ", "").splitlines())) < 40
    assert "last letter of previous word: word 2," in shown
