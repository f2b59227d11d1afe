"""Random puzzles, written in every form and read back; and random damage, survived."""

import gzip
import json
import re
from contextlib import suppress
from random import Random
from string import ascii_lowercase, ascii_uppercase

import pytest

from wordwalk import Grid, InputError, read_grid, read_puzzle, read_words
from wordwalk.errors import ignore
from wordwalk.readers.grids import read as grid_reader
from wordwalk.readers.grids.read import read_grid_file
from wordwalk.readers.to_find import read_phrases
from wordwalk.words.spelling import hidden_part
from wordwalk.words.wordlist import background

SEEDS = range(12)
ALPHABETS = [ascii_uppercase, ascii_uppercase, ascii_lowercase, "АБВГДЕЖЗИКЛМ", "AÉÑÖÜBCDEFGHIJ"]
WORDS = "badger otter heron gecko walrus panther cat emu tortoise falcon lobster yak"


def joined(mark, before="", after=""):
    return lambda rows: [before + mark.join(row) + after for row in rows]


def labelled(mark, corner, names, first=1, label="{}"):
    def write(rows):
        header = corner + mark.join(names(n) for n in range(len(rows[0])))
        return [header, *(mark.join([label.format(n), *r]) for n, r in enumerate(rows, first))]

    return write


def boxed(rows, top="┌┬┐", middle="├┼┤", bottom="└┴┘", dash="─", bar="│"):
    def rule(marks):
        return marks[0] + marks[1].join([dash * 3] * len(rows[0])) + marks[2]

    lines = joined(f" {bar} ", f"{bar} ", f" {bar}")(spaces_for_holes(rows))
    return [rule(top), *f"\n{rule(middle)}\n".join(lines).split("\n"), rule(bottom)]


def markdown(rows):
    first, *rest = joined(" | ", "| ", " |")(rows)
    return [first, "|" + ":-:|" * len(rows[0]), *rest]


def spaces_for_holes(rows):
    return [[tile or " " for tile in row] for row in rows]


def quoting(write):
    return lambda rows: write([[f'"{tile}"' for tile in row] for row in rows])


# Forms in which an empty cell is a hole, and a tile may be long.
CELLS = {
    "commas": joined(","),
    "commas and spaces": joined(", "),
    "semicolons": joined(";"),
    "tabs": joined("\t"),
    "quoted": quoting(joined(",")),
    "trailing commas": joined(",", after=","),
    "framed pipes": joined("|", "|", "|"),
    "markdown": markdown,
    "box": boxed,
    "ascii box": lambda rows: boxed(rows, "+++", "+++", "+++", "-", "|"),
    "spreadsheet labels": labelled(",", ",", ascii_uppercase.__getitem__),
    "pandas": labelled(",", ",", str, first=0),
    "pandas without an index": lambda r: [",".join(map(str, range(len(r[0])))), *joined(",")(r)],
    "r": quoting(labelled(",", '"",', lambda n: f'"V{n + 1}"', label='"{}"')),
    "python": lambda rows: ["grid = [", *(f"    {row!r}," for row in rows), "]"],
}
SPACED = {
    "spaces": joined(" "),
    "wide spaces": joined("  ", "  "),
    "bare": joined(""),
}
# Forms for a full rectangle of single letters.
FULL = {
    "pipes": joined("|"),
    "hyphens": joined("-"),
    "bare with commas": joined("", after=","),
    "bare in quotes": joined("", '"', '",'),
    "bare in a frame": joined("", "|", "|"),
    "spaced in a frame": joined(" ", "| ", " |"),
    "numbered": lambda rows: [f"{n} {''.join(row)}" for n, row in enumerate(rows, 1)],
    "numbered with dots": lambda rows: [f"{n}. {' '.join(row)}" for n, row in enumerate(rows, 1)],
    "pandas printed": labelled("  ", "   ", str, first=0),
    "r printed": quoting(labelled(" ", "     ", lambda n: f"[,{n + 1}]", label="[{},]")),
    "numpy": lambda rows: str(rows).replace("], ", "]\n ").replace(",", "").split("\n"),
    "lettered rows": lambda rows: [
        "  " + " ".join(str(n + 1) for n in range(len(rows[0]))),
        *(f"{ascii_uppercase[n]} {' '.join(row)}" for n, row in enumerate(rows)),
    ],
    "double spaced": lambda rows: "\n\n".join(joined(" ")(rows)).split("\n"),
}
ENCODINGS = [
    str.encode,
    lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("utf-16-le"),
    lambda text: text.encode("utf-16-be"),
    lambda text: gzip.compress(text.encode()),
]


def random_rows(random, holes=False, long_tile=False):
    letters, height, width = random.choice(ALPHABETS), random.randint(4, 9), random.randint(4, 9)
    rows = [random.choices(letters, k=width) for _ in range(height)]
    if holes:  # The corners, and a few more.
        inner = [(random.randrange(1, height - 1), random.randrange(1, width - 1)) for _ in "ab"]
        for row, column in [(0, 0), (0, -1), (-1, 0), (-1, -1), *inner]:
            rows[row][column] = ""
    if long_tile:
        rows[1][0] = "Qu"
    return rows


def surrounded(random, lines):
    """The lines with a title and a word list, and the words listed."""
    words = random.sample(WORDS.split(), random.randint(3, 12))
    words = [word.upper() for word in words] if random.random() < 0.5 else words
    title = random.choice(["", "My animal puzzle\n\n", "ANIMALS\n=======\n", "# Week 12\n\n"])
    listed = random.choice(["Words:\n{}", "Word list\n{}", "Find these words:\n\n{}"])
    listed = listed.format(random.choice(["\n", ", ", "   ", "\n- "]).join(words))
    grid = "\n".join(lines)
    text, words = random.choice(
        [(grid, []), (f"{grid}\n\n\n{listed}", words), (f"{listed}\n\n\n{grid}", words)]
    )
    return title + text + random.choice(["", "\n"]), words


def assert_reads_back(random, save, rows, lines):
    text, words = surrounded(random, lines)
    sheet = read_grid_file(save(random.choice(ENCODINGS)(text)), ignore, ignore)
    assert sheet.grid.rows == Grid(rows).rows, text
    assert sheet.words == words or not words, text


@pytest.mark.parametrize("form", [*CELLS, *SPACED, *FULL])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_grid_in_every_form(seed, form, save):
    random = Random(f"{form}{seed}")
    rows = random_rows(random, form not in FULL and seed % 2, form in CELLS and seed % 3)
    lines = (CELLS | SPACED | FULL)[form](spaces_for_holes(rows) if form in SPACED else rows)
    assert_reads_back(random, save, rows, lines)


@pytest.mark.parametrize(
    ("mark", "gutter"), [(",", ",,"), (",", ","), ("\t", "\t\t"), (" ", "    "), ("", "   ")]
)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_list_beside_a_grid(seed, mark, gutter, save):
    random = Random(f"{gutter}{seed}")
    rows, words = random_rows(random), random.sample(WORDS.upper().split(), random.randint(2, 12))
    blank = [""] * len(rows[0]) if mark.strip(" ") else [" "] * len(rows[0])
    lines = [
        mark.join(rows[n] if n < len(rows) else blank) + gutter + "".join(words[n : n + 1])
        for n in range(max(len(rows), len(words)))
    ]
    sheet = read_grid_file(save("\n".join(lines)), ignore, ignore)
    assert (sheet.grid.rows, sheet.words) == (Grid(rows).rows, words), "\n".join(lines)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_grid_as_json_and_inline(seed, save):
    random = Random(seed)
    rows = random_rows(random)
    bare = ["".join(row) for row in rows]
    for data in (rows, bare, {"grid": rows}, {"puzzle": bare}, {"id": 7, "startingBoard": bare}):
        for text in (json.dumps(data), json.dumps(data, indent=1), repr(data)):
            assert read_grid(save(text, ".json")) == Grid(rows)
    for mark in ("/", " ", "-", ", ", " / "):
        assert read_grid(mark.join(bare)) == read_grid(save(mark.join(bare))) == Grid(rows)
    for mark in (",", " ", ";", "|"):
        assert read_grid("/".join(map(mark.join, rows))) == Grid(rows)


@pytest.mark.parametrize("seed", range(3))
def test_the_short_cut_for_large_files_changes_nothing(seed, save, monkeypatch):
    random = Random(seed)
    path = save("".join("".join(random.choices("abc", k=150)) + "\n" for _ in range(80)))
    assert grid_reader.plain_rows(path.read_text())
    quick = read_grid_file(path, pytest.fail, pytest.fail)
    monkeypatch.setattr(grid_reader, "plain_rows", lambda *_: None)
    assert read_grid_file(path, pytest.fail, pytest.fail) == quick


def each_line(pattern, header=""):
    def write(counts):
        lines = (
            pattern.format(w=w, W=w.upper(), c=c, n=n) for n, (w, c) in enumerate(counts.items(), 1)
        )
        return header + "\n".join(lines)

    return write


COUNTED = [
    *map(each_line, ["{w} {c}", "{c}\t{W}", "{c:>9} {w}", "{w},{c}", "{W};{c}", "{w}: {c}"]),
    *map(each_line, ['"{w}","{c:,}"', "{n} {w} {c}", "{w}\tnoun\t{c}"]),
    each_line("{w},{c}", "word,count\n"),
    each_line("{n}\t{w}\t{c}", "Rank\tWord\tFrequency\n"),
    each_line('"{n}","{w}",{c}', '"","palabra","veces"\n'),
    each_line("{c},a kind of animal,{w}", "freq,meaning,word\n"),
    each_line("| {w} | {c} |", "| Word | Count |\n|---|---|\n"),
    json.dumps,
    lambda counts: json.dumps(list(counts.items())),
    lambda counts: json.dumps([{"freq": c, "word": w} for w, c in counts.items()], indent=1),
]
UNCOUNTED = [
    *map(each_line, ["{w}", '"{w}",', "'{W}'", "{w},", "- {w}", "{n}. {w}", "{n},{w}"]),
    *map(each_line, ["{W} a kind of animal [n -S]", "{w}\tan animal", "{w} - beast", "{w} (noun)"]),
    *map(each_line, ["{w} a kind of animal", '{w},"a beast, of sorts"', "{w}: beast of prey"]),
    each_line("{w}/SM", "12\n"),
    each_line("{w}", "# A comment\n"),
    each_line("{w},beast", "word,clue\n"),
    ", ".join,
    lambda counts: json.dumps(list(counts), indent=1),
    lambda counts: json.dumps({"words": list(counts)}),
    lambda counts: json.dumps(dict.fromkeys(counts, "an animal")),
    lambda counts: repr(list(counts)),
]


def random_counts(random):
    words = random.sample(WORDS.split(), random.randint(2, 12))
    return {word: random.randint(20, 99_999) for word in words}


@pytest.mark.parametrize("form", range(len(COUNTED + UNCOUNTED)))
@pytest.mark.parametrize("seed", range(6))
def test_a_word_list_in_every_form(seed, form, save):
    counts = random_counts(Random(seed))
    text = (COUNTED + UNCOUNTED)[form](counts)
    path = save(ENCODINGS[seed](text))
    words = read_words(path)
    assert list(filter(str.isalpha, words)) == sorted(counts), text
    assert background(words).counts == (counts if form < len(COUNTED) else {}), text
    if not re.search(r"(?i)[a-z] (a kind|\d)|\d [a-z]+$", text):  # To find, those are phrases.
        hidden = [hidden_part(phrase).lower() for phrase in read_phrases(path, ignore)]
        assert hidden == list(counts), text


def square(sides, mark=" ", gap="     "):
    top, right, bottom, left = sides
    middle = [a + gap + b for a, b in zip(left, right, strict=True)]
    return "\n".join([mark + mark.join(top), *middle, mark + mark.join(bottom)])


BOARDS = [
    *(mark.join for mark in ("-", ", ", " ", "/", "\n", " – ", "")),
    lambda sides: "/".join(map(",".join, sides)),
    lambda sides: ", ".join(map(" ".join, sides)),
    lambda sides: "\n".join(map(",".join, sides)),
    lambda sides: " ".join("".join(sides)),
    lambda sides: ",".join("".join(sides)),
    json.dumps,
    square,
    lambda sides: square(sides, "", " "),
    lambda sides: square(sides, ",", ",,,,"),
    lambda sides: square(sides, "\t", "\t\t\t\t"),
]


def random_sides(random):
    letters = "".join(random.sample(random.choice([ascii_lowercase, ascii_uppercase]), 12))
    return [letters[n : n + 3] for n in (0, 3, 6, 9)]


@pytest.mark.parametrize("form", BOARDS, ids=range(len(BOARDS)))
@pytest.mark.parametrize("seed", range(6))
def test_a_board_in_every_form(seed, form, save):
    sides = random_sides(Random(seed))
    for source in (form(sides), save(ENCODINGS[seed](form(sides)))):
        assert str(read_puzzle(source, []).board) == "-".join(sides).lower()


def damaged(random):
    rows = random_rows(random, holes=random.random() < 0.3)
    text = random.choice(
        [
            surrounded(random, random.choice([*CELLS.values(), *FULL.values()])(rows))[0],
            surrounded(random, random.choice(list(SPACED.values()))(spaces_for_holes(rows)))[0],
            json.dumps({"grid": rows, "words": ["cat", 7, None, {"word": "dog"}]}),
            random.choice(COUNTED + UNCOUNTED)(random_counts(random)),
            random.choice(BOARDS)(random_sides(random)),
            "",
        ]
    )
    scraps = [
        *" \t\n,;|\"'[]{}:./-=#1Aİ\0\x1b\u0301\u2028\x85",
        "\n\n",
        "  ",
        "---",
        "1 ",
        "cat",
        "3 4\n",
    ]
    for _ in range(random.choice([1, 2, 5, 20])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 5, 500])
        text = text[:start] + "".join(random.choices(scraps, k=random.randint(0, 3))) + text[end:]
    return text


@pytest.mark.parametrize("seed", range(40))
def test_damaged_input_is_read_or_refused(seed, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    random, outcomes = Random(seed), []
    readers = [
        read_grid,
        read_words,
        lambda s: read_puzzle(s, []),
        lambda s: read_phrases(s, ignore),
    ]
    for _ in range(30):
        text = damaged(random)
        data = random.choice(ENCODINGS)(text)
        path = save(data[: random.randrange(len(data) + 1)] if random.random() < 0.1 else data)
        for read in readers:
            for source in (path, text if text != "-" else path):
                with suppress(InputError):
                    outcomes.append(read(source))
    assert outcomes and all(outcomes)
