"""Check wordwalk's results, then measure it beside PyPI's letterboxed and pyggle.

Exits 1 if a target is missed. The targets were set on ENABLE and, for grids, ENABLE2K.
"""

import argparse
import subprocess
import sys
import tempfile
import time
import zlib
from importlib.util import find_spec
from pathlib import Path
from random import Random
from string import ascii_lowercase

from measure import SCRIPTS, compare, cost, count_lines, lines
from page import serving

from wordwalk import Outcome, WordList, check, is_rare, read_puzzle, read_words

WORDWALK = SCRIPTS / "wordwalk"
RICH = "rls-qnt-aio-ube"
ALPHABET = "abcdef-ghijklm-nopqrs-tuvwxyz"
ENABLE_WORDS = 172_724
ENABLE_COUNTS = {2: 2_142, 3: 8_180_656, 5: 6_244_821_977_190}
STATES = (
    "Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,"
    "Florida,Georgia,Hawaii,Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,"
    "Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Montana,"
    "Nebraska,Nevada,NewHampshire,NewJersey,NewMexico,NewYork,NorthCarolina,"
    "NorthDakota,Ohio,Oklahoma,Oregon,Pennsylvania,RhodeIsland,SouthCarolina,"
    "SouthDakota,Tennessee,Texas,Utah,Vermont,Virginia,Washington,WestVirginia,"
    "Wisconsin,Wyoming"
)
WORD_SEARCH_GENERATOR = """
import random, sys, word_search_generator as rival
random.seed(1)
print(len(rival.WordSearch(open(sys.argv[1]).read(), level=3, size=20).placed_words))
"""
PYGGLE = """
import sys, pyggle
rows, words = (open(path).read().split() for path in sys.argv[1:])
found = pyggle.Boggle([list(row) for row in rows], [w for w in words if len(w) > 2]).solve()
print(*found, sep="\\n")
"""


class Bench:
    def __init__(self, folder):
        self.folder, self.missed = folder, False

    def save(self, name, rows):
        path = self.folder / name
        path.write_text("".join(row + "\n" for row in rows))
        return path

    def report(self, work, result, met, target):
        self.missed |= not met
        print(f"| {work} | {result} | {target}{'' if met else ' MISSED'} |", flush=True)

    def floors(self, work, argv, most, megabytes=None, stdin=""):
        got = compare(argv, stdin=stdin)
        met = got.time <= most and got.megabytes <= (megabytes or got.megabytes)
        target = f"{most} floors" + (f", {megabytes} MB" if megabytes else "")
        self.report(work, f"{got.time:.2f} floors, {got.megabytes:.0f} MB", met, target)

    def seconds(self, work, argv, most):
        taken, floors = cost(argv).seconds, compare(argv, rounds=1).time
        self.report(work, f"{floors:.1f} floors, {taken:.1f} s", taken <= most, f"{most} s")

    def elapsed(self, work, argv, most):
        started = time.perf_counter()
        floors = compare(argv, rounds=1).time
        taken = time.perf_counter() - started
        self.report(work, f"{floors:.1f} floors, {taken:.1f} s", taken <= most, f"{most} s")

    def latency(self, work, server, route, fields, most):
        taken, bare = server.milliseconds(route, fields), server.milliseconds("progress", {})
        result = f"{taken:.1f} ms, {taken / bare:.1f} times an empty request"
        self.report(work, result, taken <= most, f"{most} ms")

    def faster(self, work, argv, rival, least):
        times = 1 / compare(argv, rival, rounds=3).time
        self.report(work, f"{times:.1f} times faster", times >= least, f"{least} times")

    def scales(self, work, large, small):
        got = compare(large, small, rounds=3)
        result = f"{got.time:.1f} times the time, {got.memory:.1f} the memory"
        self.report(work, result, max(got.time, got.memory) <= 12, "12 times")


def boxed(bench, words):
    listed = bench.save("words.txt", words)
    solve = [WORDWALK, "solve", RICH, "--dict", listed]
    counts = {n: int(*lines([*solve, "--words", n, "--count"])) for n in ENABLE_COUNTS}
    assert len(words) != ENABLE_WORDS or counts == ENABLE_COUNTS

    bench.floors("`--help`", [WORDWALK, "--help"], 0.6)

    answer = ["flan", "now", "wreck", "kid"]
    course = bench.save("course.txt", sorted(Random(1).choices(list(words), k=76_000) + answer))
    judge = [
        SCRIPTS / "letter-boxed",
        bench.save("board.txt", ["rok", "edn", "lci", "wfa"]),
        course,
    ]
    assert lines(judge, "\n".join(answer)) == ["Correct"]
    bench.floors("`letter-boxed`, 76,000 words", judge, 1.4, stdin="\n".join(answer))

    daily = [WORDWALK, "solve", "lme-iuf-wcb-oas"]
    assert all_correct(read_puzzle(daily[-1]), lines(daily))
    bench.floors("`solve`, a daily board, built-in list", daily, 1.6, 100)

    pairs = [*solve, "--words", 2, "--all"]
    rival = [SCRIPTS / "letterboxed", "-l", RICH, "-d", listed]
    theirs = {line.replace(" -> ", " ") for line in lines(rival) if line}
    assert set(lines(pairs)) == theirs and len(theirs) == counts[2]
    bench.faster(f"All {counts[2]:,} pairs of `{RICH}`, against `letterboxed`", pairs, rival, 10)

    triples = [*solve, "--words", 3, "--all"]
    assert count_lines(triples) == counts[3]
    bench.floors(f"Write its {counts[3]:,} three-word answers", triples, 4.5, 150)
    bench.floors(
        f"Count its {counts[5]:,} five-word answers", [*solve, "--words", 5, "--count"], 2.5
    )
    assert all_correct(read_puzzle(RICH, words), lines([*solve, "--words", 4]))
    bench.floors("Its best ten four-word answers", [*solve, "--words", 4], 3)

    tenfold = [*solve[:-1], bench.save("tenfold.txt", disguised(words, 10))]
    bench.scales("Its best ten, with a list ten times the size", tenfold, solve)


def all_correct(puzzle, answers):
    return len(answers) == 10 and all(
        check(puzzle, answer.split()).outcome is Outcome.CORRECT for answer in answers
    )


def disguised(words, copies):
    """Copies with letters swapped within sides, so that the playable words multiply as well."""
    random, text = Random(1), "\n".join(words)
    groups = [*RICH.split("-"), "".join(c for c in ascii_lowercase if c not in RICH)]
    for _ in range(copies):
        swapped = "".join("".join(random.sample(group, len(group))) for group in groups)
        yield text.translate(str.maketrans("".join(groups), swapped))


def grids(bench, words):
    listed, letters = bench.save("grid-words.txt", words), "".join(words)

    def grid(size, alphabet):
        random = Random(size)
        rows = ["".join(random.choices(alphabet, k=size)) for _ in range(size)]
        return bench.save(f"grid{size}.txt", rows), rows[-2][-8:]

    def every_word(path):
        return [WORDWALK, "find", path, "--rule", "boggle", "--dict", listed, "--timeout", 100]

    million = [WORDWALK, "find", *grid(1000, ascii_lowercase)]
    assert lines(million)[0].split()[0] == million[-1]
    bench.floors("One word in 1000 x 1000", million, 3, 250)
    bench.scales(
        "The same, against 316 x 316", million, [*million[:2], *grid(316, ascii_lowercase)]
    )

    small, medium = bench.save("grid4.txt", ["pers", "latg", "sine", "ters"]), grid(50, letters)[0]
    for name, path, floors, times in [("4 x 4", small, 2, 3), ("50 x 50", medium, 5, 2)]:
        found, rival = lines(every_word(path)), [sys.executable, "-c", PYGGLE, path, listed]
        assert found == sorted(lines(rival))
        checksum = zlib.crc32(" ".join(found).encode())
        work = f"Boggle {name}: {len(found):,} words (CRC {checksum:08x})"
        bench.floors(work, every_word(path), floors)
        bench.faster("The same, against `pyggle`", every_word(path), rival, times)
    large = every_word(grid(158, letters)[0])
    bench.scales("Boggle 158 x 158, against 50 x 50", large, every_word(medium))


def making(bench):
    everyday = [word for word in WordList.built_in() if len(word) > 4 and not is_rare(word)]
    states = bench.save("states.txt", STATES.split(","))
    generate = [WORDWALK, "generate", "grid", "--words-from"]
    for level in ("medium", "hard"):
        fifty = [*generate, states, "--size", 20, "--level", level, "--seed"]
        worst = max(range(20), key=lambda seed: cost([*fifty, seed]).seconds)
        bench.floors(f"The 50 states in 20 x 20, {level}, slowest of 20 seeds", [*fifty, worst], 3)
    if find_spec("word_search_generator"):
        placed = lines([sys.executable, "-c", WORD_SEARCH_GENERATOR, states])[0]
        bench.report("The same, by `word-search-generator`", f"{placed} of 50 placed", True, "")
    twenty = bench.save("twenty.txt", Random(1).sample(everyday, 20))
    pdf = [*generate, twenty, "--number", 30, "--seed", 1, "-o", bench.folder / "class.pdf"]
    bench.seconds("30 twenty-word puzzles to PDF", pdf, 5)
    week = [WORDWALK, "generate", "board", "--level", "hard", "--number", 7, "--seed", 1]
    bench.seconds("Seven hard boards", week, 10)


def page(bench):
    daily = {"board": "lme-iuf-wcb-oas"}
    word = {**daily, "words": "blowflies"}
    with serving() as server:
        assert server.ask("game", word)["chain"] == ["blowflies"]
        assert server.ask("solve", daily)["answers"][0]["words"] == ["cows", "subfamilies"]
        bench.latency("The page: a played word", server, "game", word, 50)
        bench.latency("The page: a daily solve, with its count", server, "solve", daily, 150)
        with server.busy("solve", {"board": ALPHABET, "length": 9}):
            bench.latency("The page: a played word, beside a slow search", server, "game", word, 50)


def grading(bench):
    for kind in ("letter-boxed", "wordsearch"):
        source = Path(__file__).parent.parent / f"grade/programs/{kind.replace('-', '_')}.c"
        subprocess.run(["cc", "-O2", "-o", program := bench.folder / kind, source], check=True)
        bench.elapsed(f"Grade a C `{kind}`", [WORDWALK, "grade", kind, program], 2)
        bench.elapsed("200 of them", [WORDWALK, "grade", kind, *[program] * 200], 200 * 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dict", type=read_words, help="for boards; default: the built-in list")
    parser.add_argument("--grid-dict", type=read_words, help="for grids; default: the same")
    parser.add_argument("--only", help="some of the parts, such as grids,page")
    given = parser.parse_args()
    words = given.dict or WordList.built_in()
    print("| Work | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        parts = {
            "boxed": lambda: boxed(bench, words),
            "grids": lambda: grids(bench, given.grid_dict or words),
            "making": lambda: making(bench),
            "grading": lambda: grading(bench),
            "page": lambda: page(bench),
        }
        for name in given.only.split(",") if given.only else parts:
            parts[name]()
    sys.exit(bench.missed)


if __name__ == "__main__":
    main()
