"""Check wordwalk's results, then measure it beside PyPI's letterboxed and pyggle.

Exits 1 if a target is missed. The targets were set on ENABLE and, for grids, ENABLE2K.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from string import ascii_lowercase

from bench import Bench
from measure import SCRIPTS, cost, count_lines, lines
from page import serving
from problems import problems

from wordwalk import (
    Outcome,
    WordList,
    check,
    generate_grid,
    is_rare,
    rarity,
    read_puzzle,
    read_words,
)

HERE = Path(__file__).parent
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
TWO_LETTERS = "am an as at be by do go he if in is it me my no of on or so to up us we"
WORD_SEARCH_GENERATOR = """
import random, sys, word_search_generator as rival
random.seed(1)
print(len(rival.WordSearch(open(sys.argv[1]).read(), level=3, size=20).placed_words))
"""
FEWEST_WORDS = """
import sys, wordwalk
from wordwalk.boxed.engine.search import EngineSearch
from wordwalk.boxed.request import state_answer
from wordwalk.clock import Clock
puzzle = wordwalk.read_puzzle(sys.argv[1], wordwalk.read_words(sys.argv[2]))
EngineSearch(state_answer(puzzle, wordwalk.Request()), Clock(), "common").settle_length()
"""
PYGGLE = """
import sys, pyggle
rows, words = (open(path).read().split() for path in sys.argv[1:])
found = pyggle.Boggle([list(row) for row in rows], [w for w in words if len(w) > 2]).solve()
print(*found, sep="\\n")
"""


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
    bench.floors("`solve`, a daily board, built-in list", daily, 0.6, 100)

    pairs = [*solve, "--words", 2, "--all"]
    rival = [SCRIPTS / "letterboxed", "-l", RICH, "-d", listed]
    theirs = {line.replace(" -> ", " ") for line in lines(rival) if line}
    assert set(lines(pairs)) == theirs and len(theirs) == counts[2]
    bench.floors(f"All {counts[2]:,} pairs of `{RICH}`", pairs, 1)
    bench.rival("`letterboxed`", pairs, rival, 10)

    triples = [*solve, "--words", 3, "--all"]
    assert count_lines(triples) == counts[3]
    bench.floors(f"Write its {counts[3]:,} three-word answers", triples, 2, 150)
    bench.floors(
        f"Count its {counts[5]:,} five-word answers", [*solve, "--words", 5, "--count"], 2.5
    )
    assert all_correct(read_puzzle(RICH, words), lines([*solve, "--words", 4]))
    bench.floors("Its best ten four-word answers", [*solve, "--words", 4], 3)
    brief = [WORDWALK, "solve", "rok-edn-lci-wfa", "--words", 4, "--max-letters", 15]
    assert {len(line) for line in lines(brief)} == {15 + 3}
    bench.floors("The best ten four-word answers of at most 15 letters, built-in list", brief, 3)

    tenfold = [*solve[:-1], bench.save("tenfold.txt", disguised(words, 10))]
    bench.scales("Its best ten pairs, with a list ten times the size", tenfold, solve)

    for name, board in [("on four sides", ALPHABET), ("of one a side", "-".join(ascii_lowercase))]:
        large = [WORDWALK, "solve", board, "--dict", listed]
        found = json.loads(*lines([*large, "--timeout", 3, "--json"]))
        assert found["proven_shortest"]
        assert not check(read_puzzle(board, words), found["answers"][0]["words"]).unused
        proof = [sys.executable, "-c", FEWEST_WORDS, board, listed]
        bench.elapsed(f"26 letters {name}: the fewest words, proven", proof, 3, 300)
        bench.elapsed("The same, and the best ten", [*large, "--timeout", 60], 10, 300)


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
    plain_c = bench.compile(HERE / "boggle.c")

    def grid(size, alphabet):
        random = Random(size)
        rows = ["".join(random.choices(alphabet, k=size)) for _ in range(size)]
        return bench.save(f"grid{size}.txt", rows), rows[-2][-8:]

    def every_word(path, rule="boggle"):
        return [WORDWALK, "find", path, "--rule", rule, "--dict", listed, "--timeout", 100]

    (million, word), tenth = grid(1000, ascii_lowercase), grid(316, ascii_lowercase)
    one_word = [WORDWALK, "find", million, word]
    assert lines(one_word)[0].split()[0] == word
    bench.floors("One word in 1000 x 1000", one_word, 3, 250)
    bench.scales("The same, against 316 x 316", one_word, [WORDWALK, "find", *tenth])

    small, medium = bench.save("grid4.txt", ["pers", "latg", "sine", "ters"]), grid(50, letters)[0]
    for name, path, floors, times in [
        ("4 x 4", small, 2, 3),
        ("50 x 50", medium, 2, 2),
        ("1000 x 1000", million, 35, None),
    ]:
        found = lines(every_word(path))
        assert lines([plain_c, path, listed]) == [str(len(found))]
        bench.floors(
            f"Boggle {name}: {len(found):,} words", every_word(path), floors, 300, rounds=5
        )
        if times:
            rival = [sys.executable, "-c", PYGGLE, path, listed]
            assert found == sorted(lines(rival))
            bench.rival("`pyggle`", every_word(path), rival, times)
        bench.rival("plain C", every_word(path), [plain_c, path, listed])
    bench.scales("1000 x 1000, against 316 x 316", every_word(million), every_word(tenth[0]))
    bench.floors("1000 x 1000 under `straight`", every_word(million, "straight"), 20, 300, rounds=3)


def making(bench):
    everyday = [word for word in WordList.built_in() if len(word) > 4 and not is_rare(word)]
    states = bench.save("states.txt", STATES.split(","))
    generate = [WORDWALK, "generate", "grid", "--words-from"]
    for level in ("medium", "hard"):
        fifty = [*generate, states, "--size", 20, "--level", level, "--seed"]
        worst = max(range(20), key=lambda seed: cost([*fifty, seed]).seconds)
        bench.floors(f"The 50 states in 20 x 20, {level}, slowest of 20 seeds", [*fifty, worst], 3)
    tight = [*generate, states, "--size", 19, "--level", "hard", "--seed"]
    placed = sum(
        subprocess.run(list(map(str, [*tight, seed])), capture_output=True).returncode == 0
        for seed in range(20)
    )
    bench.report(
        "The 50 states in 19 x 19, hard, within the default limit", "", f"{placed} of 20 seeds"
    )
    bench.missed |= placed < 18
    short = [word for word in WordList.built_in() if 2 < len(word) < 6 and rarity(word) == 1]
    sight = bench.save("sight.txt", [*TWO_LETTERS.split(), *Random(1).sample(short, 180)])
    bench.elapsed("204 words of two to five letters", [*generate, sight, "--seed", 1], 3)
    brief = Random(1).sample([word for word in everyday if len(word) < 10], 1500)
    table = bench.save(
        "book.csv", ["theme,word", *(f"T{n // 15},{w}" for n, w in enumerate(brief))]
    )
    book = [WORDWALK, "generate", "book", table, "--paper", "6x9", "-o", bench.folder / "book.pdf"]
    bench.floors("A book of 100 fifteen-word puzzles", book, 25, 200, rounds=5)
    if find_spec("word_search_generator"):
        placed = lines([sys.executable, "-c", WORD_SEARCH_GENERATOR, states])[0]
        bench.report("The same, by `word-search-generator`", "", f"{placed} of 50 placed")
    twenty = bench.save("twenty.txt", Random(1).sample(everyday, 20))
    pdf = [*generate, twenty, "--number", 30, "--seed", 1, "-o", bench.folder / "class.pdf"]
    bench.elapsed("30 twenty-word puzzles to PDF", pdf, 5)
    week = [WORDWALK, "generate", "board", "--level", "hard", "--number", 7, "--seed", 1]
    bench.elapsed("Seven hard boards", week, 10)


def pictures(bench):
    sys.path.insert(0, str(HERE.parent))
    import drawn

    everyday = [word for word in WordList.built_in() if 4 < len(word) < 10 and not is_rare(word)]
    made = generate_grid(words := Random(1).sample(everyday, 20), seed=1)
    sheet = drawn.worksheet(made.grid.rows, [word.upper() for word in words], pitch=130)
    photo = drawn.photographed(sheet, Random(1), turn=4, slant=0.05, bend=0.02, blur=2, shade=0.4)
    photo.resize((3000, 4000)).save(jpeg := bench.folder / "photo.jpg", quality=90)
    made.save(pdf := bench.folder / "sheet.pdf")
    for name, path, floors in [("A 12-megapixel photo", jpeg, 25), ("A text PDF", pdf, 5)]:
        find = [WORDWALK, "find", path, "--listed"]
        assert sorted(line.split()[0] for line in lines(find)) == sorted(words)
        bench.floors(f"{name}, with its 20 words", find, floors, 700, rounds=3)


def strands(bench):
    sys.path.insert(0, str(HERE.parent))
    from strands_days import THEMES, laid

    solve = [WORDWALK, "strands", "/".join(laid(THEMES[1])[0]), "--words", 7]
    assert {line.split()[0] for line in lines(solve)} == set(THEMES[1].split())
    bench.floors("A day of Strands, from its letters", solve, 10, 400, rounds=3)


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
        program = bench.compile(HERE.parent / f"grade/programs/{kind.replace('-', '_')}.c")
        bench.elapsed(f"Grade a C `{kind}`", [WORDWALK, "grade", kind, program], 2)
        sources(bench, kind, HERE.parent / f"grade/programs/{kind.replace('-', '_')}.c", program)


def sources(bench, kind, source, program):
    flags = import_module(
        f"wordwalk.grade.{kind.replace('-', '_')}.specification"
    ).SPECIFICATION.flags
    gcc = cost(["gcc", source, *flags, "-o", bench.folder / "built"]).seconds
    built, ready = (cost([WORDWALK, "grade", kind, *[path] * 200]) for path in (source, program))
    bench.report(
        "200 of them",
        f"{ready.elapsed:.1f} s elapsed",
        "",
        ready.megabytes,
        ready.elapsed <= 400,
        "400 s",
    )
    ratio = built.seconds / (ready.seconds + 200 * gcc)
    time, work = (
        f"{built.elapsed:.1f} s elapsed",
        "200 sources, against the programs and gcc's time",
    )
    bench.report(work, time, f"{ratio:.2f} times", built.megabytes, ratio <= 1.5, "1.5 times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dict", type=read_words, help="for boards; default: the built-in list")
    parser.add_argument("--grid-dict", type=read_words, help="for grids; default: the same")
    parser.add_argument("--only", help="some of the parts, such as grids,page")
    given = parser.parse_args()
    words = given.dict or WordList.built_in()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        parts = {
            "boxed": lambda: boxed(bench, words),
            "grids": lambda: grids(bench, given.grid_dict or words),
            "problems": lambda: problems(bench, words),
            "making": lambda: making(bench),
            "pictures": lambda: pictures(bench),
            "strands": lambda: strands(bench),
            "grading": lambda: grading(bench),
            "page": lambda: page(bench),
        }
        for name in given.only.split(",") if given.only else parts:
            parts[name]()
    sys.exit(bench.missed)


if __name__ == "__main__":
    main()
