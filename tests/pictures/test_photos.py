"""Pictures that the tests draw, in several fonts, and then turn, bend, blur and shade."""

import json
import subprocess
import sys
import textwrap
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from drawn import (
    FONTS,
    dice,
    game,
    photographed,
    prose,
    saved,
    strands,
    tiles,
    with_a_spaced_list,
    worksheet,
)
from strands_days import THEMES, laid
from wordwalk import Cell, generate_grid, read_grid, read_puzzle
from wordwalk.readers.pictures.lattice import Spot, _up_to_a_gap
from wordwalk.readers.pictures.letters import Odds
from wordwalk.readers.pictures.marks import Mark
from wordwalk.readers.pictures.photo import _grid
from wordwalk.readers.pictures.settling import settle

WORDS = ["BADGER", "OTTER", "POLAR BEAR", "HERON", "WALRUS", "FALCON", "QUAIL"]
LETTERS = "ABCDEFGHIJKLMNOPRSTUVWY"


@pytest.fixture
def read(run, save):
    def read(image, **how):
        ran = run("read", save(saved(image, "JPEG", quality=85, **how), ".jpg"), "--json")
        return json.loads(ran.out) if ran.status == 0 else ran.err

    return read


@pytest.fixture
def letters(read, monkeypatch):
    """Read a picture, but not the text around its grid, which takes as long again."""
    monkeypatch.setattr("wordwalk.readers.pictures.photo.printed_lines", lambda *_: [])
    return read


def lower(rows):
    return [[tile.lower() for tile in row] for row in rows]


@pytest.mark.parametrize(
    ("making", "drawing", "photo"),
    [
        ({}, {}, {}),
        ({"lower": True}, {"font": FONTS[2], "beside": True}, {}),
        ({"shape": "heart"}, {"font": FONTS[1], "dark": True}, {}),
        ({}, {"font": FONTS[3], "ruled": True}, {"turn": -25, "shade": 0.5}),
        ({}, {"font": FONTS[4]}, {"slant": 0.1, "bend": 0.03, "blur": 1, "shade": 0.3}),
        ({}, {"ruled": True, "beside": True}, {"turn": 90}),
        ({}, {"pitch": 26}, {"turn": 180}),
    ],
    ids=["plain", "small letters", "dark heart", "turned", "curved", "sideways", "upside down"],
)
def test_a_word_search_and_its_list(making, drawing, photo, read):
    rows = generate_grid(WORDS, seed=1, level="hard", **making).grid.rows
    reading = read(photographed(worksheet(rows, WORDS, **drawing), Random(1), **photo))
    assert (reading["rows"], sorted(reading["words"])) == (lower(rows), sorted(WORDS))


@pytest.mark.parametrize(("turn", "size"), [(0, 27), (90, 24)])
def test_a_sentence_just_above_a_heart_is_not_its_first_row(turn, size, letters):
    rows = generate_grid(WORDS, seed=1, shape="heart").grid.rows
    pen = ImageDraw.Draw(sheet := worksheet(rows, WORDS))
    pen.rectangle((0, 0, sheet.width, 145), "white")
    sentence = "Find and circle each of the words from the list below, in any direction"
    pen.text((66, 128), sentence, "black", ImageFont.truetype(FONTS[2], size), "lm")
    assert letters(sheet.rotate(turn, expand=True))["rows"] == lower(rows)


def test_a_list_close_beside_a_grid_is_not_more_columns(read):
    words = ["JAGUAR", "TIGER", "RABBIT", "MOOSE", "DONKEY", "ZEBRA", "HERON", "CAMEL", "OTTER"]
    rows = generate_grid(words, size=11, seed=1).grid.rows
    pen = ImageDraw.Draw(page := Image.new("RGB", (700, 500), "white"))
    font = ImageFont.truetype(FONTS[1], 24)
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            pen.text((60 + 30 * c, 80 + 30 * r), tile, "black", font, "mm")
    for r, word in enumerate(words):
        pen.text((384, 80 + 30 * r), word, "black", font, "lm")
    reading = read(page)
    assert (reading["rows"], reading["words"]) == (lower(rows), words)


@pytest.mark.parametrize(("gap", "step"), [(1.6, 0.75), (2, 0.8)])
def test_nor_is_a_list_in_spaced_letters(gap, step, read):
    words = ["JAGUAR", "TIGER", "RABBIT", "MOOSE", "DONKEY", "ZEBRA", "YAK", "CAMEL"]
    rows = generate_grid(words, size=10, seed=1).grid.rows
    reading = read(with_a_spaced_list(rows, words, FONTS[1], gap, step))
    assert (reading["rows"], reading["words"]) == (lower(rows), words)


@pytest.mark.parametrize(("beyond", "kept"), [(1, 37), (4, 36)])
def test_a_stray_mark_beyond_a_gap_is_no_list(beyond, kept):
    places = [*product(range(6), repeat=2), *((row, 6) for row in range(beyond))]
    lattice = {
        (r, c): Spot(complex(50 * c + 30 * (c == 6), 50 * r), 50, 50j, None) for r, c in places
    }
    assert len(_up_to_a_gap(lattice, 1)) == kept


@pytest.mark.parametrize(("tile", "u"), [("Qu", 40), ("Qu", 56), ("Q", None)])
def test_a_die_s_small_u(tile, u, letters):
    rows = [[*"BEAD"], ["L", tile, *"IT"], [*"ROSE"], [*"GAPH"]]
    assert letters(dice(rows, Random(1), turns=1, u=u))["rows"] == lower(rows)


def test_broken_rules_are_not_columns_of_i(letters):
    rows = generate_grid(WORDS, seed=1).grid.rows
    pen = ImageDraw.Draw(sheet := worksheet(rows, WORDS))
    for r, c in product(range(len(rows)), range(1, len(rows))):
        pen.line([(66 + 44 * c, 172 + 44 * r + end) for end in (-10, 10)], "#777777", 2)
    assert letters(sheet)["rows"] == lower(rows)


def test_wide_small_letters_are_not_taken_to_be_sideways(letters):
    rows = [Random(n).choices("aeonsrmwcubdpgt", k=10) for n in range(10)]
    assert letters(worksheet(rows, font=FONTS[3]))["rows"] == rows


def test_accents_and_a_phone_s_turn(read):
    rows = generate_grid(words := ["AÇÚCAR", "AVIÃO", "CAFÉ", "NIÑO"], seed=2).grid.rows
    (exif := Image.Exif())[274] = 6
    reading = read(worksheet(rows, words).rotate(90, expand=True), exif=exif)
    assert (reading["rows"], sorted(reading["words"])) == (lower(rows), sorted(words))


@pytest.mark.parametrize("colours", [{}, {"face": "#303050", "ink": "white", "back": "#101018"}])
def test_tiles_with_scores_and_qu(colours, read):
    rows = [[*"PERS"], ["L", "Qu", "T", "G"], [*"SINE"], [*"TOMB"]]
    reading = read(tiles(rows, **colours))
    assert (reading["rows"], reading["words"]) == (lower(rows), [])


@pytest.mark.parametrize("tile", ["VE", "LL"])
def test_an_unusual_tile_of_two_letters_is_read_and_doubted(tile, letters):
    rows = [[*"PERS"], ["L", tile, "T", "G"], [*"SINE"], [*"TOMB"]]
    reading = letters(tiles(rows))
    assert (reading["rows"], reading["unsure"]) == (lower(rows), ["r2c2"])


def wrong_but_sure(reading, rows):
    cells = product(range(len(rows)), repeat=2)
    wrong = {f"r{r + 1}c{c + 1}" for r, c in cells if reading["rows"][r][c] != rows[r][c].lower()}
    return wrong - set(reading["unsure"])


def test_dice_that_lie_any_way_up(letters):
    tray = tiles(rows := ["PERS", "LATG", "SKRE", "TOFB"])
    for r, c, degrees in [(0, 1, 90), (1, 1, 180), (1, 2, 180), (2, 2, 270), (3, 2, 90)]:
        box = 40 + 170 * c, 400 + 170 * r, 210 + 170 * c, 570 + 170 * r
        tray.paste(tray.crop(box).rotate(degrees), box)
    assert letters(tray)["rows"] == lower(rows)
    tray.paste(tiles([[*"WWWW"]]).crop((40, 400, 210, 570)).rotate(180), (40, 400))
    assert "r1c1" in letters(tray)["unsure"]


def test_a_tile_without_a_legible_letter_is_no_hole(letters):
    reading = letters(tiles(["PERSA", "L—TGO", "SA—EK", "TOM—U", "CHERD"]))
    assert all(map(all, reading["rows"])) and {"r2c2", "r3c3", "r4c4"} <= set(reading["unsure"])


@pytest.mark.parametrize("seed", range(4))
def test_a_shaken_tray_is_read_as_it_is_pictured(seed, letters):
    random = Random(seed)
    rows = [random.sample("ABEFGHIIKLPRSTY", 4) for _ in range(4)]
    tray = photographed(dice(rows, random, FONTS[seed % 2]), random, 4, slant=0.04, shade=0.2)
    reading = letters(tray)
    assert list(map(len, reading["rows"])) == [4] * 4 and not wrong_but_sure(reading, rows)
    assert len(wrong_but_sure({**reading, "unsure": []}, rows)) <= 1


@pytest.mark.parametrize(
    ("colours", "trace"),
    [
        ({"face": "#303050", "ink": "white", "back": "#101018"}, (255, 255, 255, 220)),
        ({"face": "#e6e6e6", "back": "white"}, (255, 255, 255, 220)),
        ({}, (120, 120, 120, 160)),
    ],
)
def test_a_trace_along_the_edge_hides_no_column(colours, trace, letters):
    screen = tiles(rows := ["PERST", "LETGO", "SINEO", "TOMBE", "CHARD"], FONTS[0], **colours)
    line = [(125 + 170 * c, 485 + 170 * r) for r, c in [(0, 4), (3, 4), (2, 3), (4, 3)]]
    ImageDraw.Draw(screen, "RGBA").line(line, trace, 30)
    reading = letters(screen)
    assert list(map(len, reading["rows"])) == [5] * 5 and not wrong_but_sure(reading, rows)
    assert {"r1c5", "r2c5", "r3c5", "r4c5"} <= set(reading["unsure"])


@pytest.mark.parametrize("ruled", [False, True])
def test_a_small_wide_grid_does_not_grow_into_its_list(ruled, letters):
    rows = [Random(n).choices(LETTERS, k=8) for n in range(5)]
    pen = ImageDraw.Draw(sheet := worksheet(rows, ruled=ruled))
    font = ImageFont.truetype(FONTS[1], 22)
    pen.text((66, 396), "BADGER OTTER HERON QUAIL", "black", font, "lm")
    assert letters(sheet)["rows"] == lower(rows)


@pytest.mark.parametrize("colour", [(255, 160, 0, 220), (255, 255, 255, 220)])
def test_letters_under_a_finger_s_trace_are_doubted(colour, letters):
    screen = tiles(rows := ["PERS", "LETG", "SINE", "TOMB"])
    trace = [(125 + 170 * c, 485 + 170 * r) for r, c in [(0, 0), (1, 1), (1, 2), (2, 2)]]
    ImageDraw.Draw(screen, "RGBA").line(trace, colour, 22)
    reading = letters(screen)
    # A diagonal line passes between r1c2 and r2c1 too.
    assert set(reading["unsure"]) - {"r1c2", "r2c1"} == {"r1c1", "r2c2", "r2c3", "r3c3"}
    assert not wrong_but_sure(reading, rows)


def test_in_a_poor_picture_every_cell_is_doubted():
    def spot(r, c):
        return Spot(at := complex(50 * c + 50, 50 * r + 50), 50, 50j, Mark(at, 30))

    lattice = {place: spot(*place) for place in product(range(3), repeat=2)}
    blank = np.full((200, 200, 3), 255, np.uint8)
    for poor, doubted in (4, 4), (5, 9):
        odds = {place: Odds(a=0.5 if n < poor else 1) for n, place in enumerate(lattice)}
        assert len(_grid(lattice, odds, blank).unsure) == doubted


def test_a_grid_of_one_word_s_three_letters(read):
    rows = [[*"FOXXOFOFXO"], *(Random(n).choices("FOX", k=10) for n in range(7))]
    reading = read(worksheet(rows, ["FOX"]))
    assert (reading["rows"], reading["words"]) == (lower(rows), ["FOX"])


def test_a_strands_screenshot_gives_its_number_of_words(run, save, read):
    rows, _ = laid(THEMES[0])
    assert read(screen := strands([row.upper() for row in rows]))["count"] == 7
    assert len(run("strands", save(saved(screen), ".png"), "--timeout", 99).lines) == 7


def test_strands_in_play_and_uneven_columns(letters):
    rows = [Random(n).choices(LETTERS, k=6) for n in range(8)]
    assert letters(strands(rows, [(1, 1), (2, 2), (2, 3), (3, 3)]))["rows"] == lower(rows)
    found = [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (5, 3), (6, 4), (7, 5), (8, 6), (8, 5)]
    assert letters(strands(rows, found, dark=True))["rows"] == lower(rows)
    rows = [Random(n).choices("IIMWLTAEJ", k=9) for n in range(7)]
    assert letters(prose(list(map(" ".join, rows))))["rows"] == lower(rows)


def test_strands_in_dark_colours_and_bold_type_keeps_its_first_row(letters):
    rows = [Random(n).choices(LETTERS, k=6) for n in range(8)]
    found = [(r, c) for r in range(2, 8) for c in range(1, 7)[:: 1 if r % 2 else -1]]
    assert letters(strands(rows, found, FONTS[1], dark=True))["rows"] == lower(rows)


def test_strands_in_dark_colours_on_a_wide_screen(letters):
    rows = [Random(n).choices(LETTERS, k=6) for n in range(8)]
    found = [(r, c) for r in range(1, 9) for c in range(3, 7)[:: 1 if r % 2 else -1]]
    screen = Image.new("RGB", (3400, 2000), "#121212")
    screen.paste(strands(rows, found, dark=True), (1500, 100))
    assert letters(screen)["rows"] == lower(rows)


@pytest.mark.parametrize(
    ("font", "used"),
    [(FONTS[1], ""), (FONTS[0], "rofla"), (FONTS[2], "ki"), (FONTS[1], "rinfeckawdolrcaniw")],
)
def test_letter_boxed(font, used, save):
    picture = save(saved(game(["rok", "edn", "lci", "wfa"], font, used), "WEBP"), ".webp")
    assert str(read_puzzle(picture).board) == "rok-edn-lci-wfa"


@pytest.mark.parametrize(
    "draw",
    [
        lambda: prose(textwrap.wrap(" ".join(Random(1).choices(WORDS, k=90)).lower(), 45)),
        lambda: prose([*WORDS, "AARDVARK", "ANTELOPE", "ALLIGATOR"], FONTS[3]),
        lambda: worksheet([Random(n).choices("123456789", k=9) for n in range(9)], ruled=True),
        lambda: Image.new("RGB", (1, 1)),
    ],
    ids=["prose", "a list", "numbers", "one pixel"],
)
def test_no_puzzle_is_invented(draw, read):
    assert "no grid or board was found" in read(draw())


def test_a_photo_of_a_list_gives_its_words(run, save):
    photo = save(saved(prose(["otter", "polar bear", "heron"])), ".png")
    made = json.loads(run("generate", "grid", "--words-from", photo, "--json").out)
    assert made["words"] == ["otter", "polar bear", "heron"]


def test_a_word_settles_only_a_cell_that_could_have_its_letter():
    row = [Odds(c=1), Odds(o=0.7, a=0.3), Odds(t=1), Odds(s=1)]
    odds = {Cell(1, n): one for n, one in enumerate(row, 1)}
    assert settle(odds, ["cut"]) == {}
    assert settle(odds, ["CAT"])[Cell(1, 2)] == ("a", "CAT")
    assert settle(odds, ["cat", "cots"])[Cell(1, 2)] == ("o", "cots")


@pytest.mark.parametrize(("doubtful", "is_settled"), [(2, True), (3, False)])
def test_a_word_may_overrule_a_third_of_its_cells(doubtful, is_settled):
    chances = [0.3] * doubtful + [0.9] * (6 - doubtful)
    row = [Odds({letter: p, "x": 1 - p}) for letter, p in zip("badger", chances, strict=True)]
    odds = {Cell(1, n): one for n, one in enumerate(row, 1)}
    assert bool(settle(odds, ["badger"])) == is_settled


def test_a_blot_is_reported_and_a_no_is_qualified(run, save):
    made = generate_grid(WORDS, seed=1)
    sheet, (row, column) = worksheet(made.grid.rows, WORDS), made.paths[0][2]
    x, y = (column + 1) * 44, (row + 2.9) * 44
    ImageDraw.Draw(sheet).ellipse((x - 13, y - 13, x + 13, y + 13), "black")
    ran = run("find", save(saved(sheet), ".png"), "--listed")
    assert (ran.status, len(ran.lines)) == (1, 6)
    assert f"badger would be there if r{row}c{column} were d" in ran.err
    assert "for the letters as read" in ran.err


def test_the_words_are_ringed_where_they_lie(run, save, tmp_path):
    made = generate_grid(WORDS, seed=1)
    sheet = worksheet(made.grid.rows, WORDS, pitch=150)  # So large that it is read shrunk.
    photo = save(saved(sheet), ".png")
    assert run("export", "grid", photo, "--listed", "-o", tmp_path / "a.png").status == 0
    with Image.open(tmp_path / "a.png") as ringed:
        is_changed = (np.asarray(ringed) != np.asarray(sheet)).any(axis=2)
    for path in made.paths:
        assert all(is_changed[int((r + 2.9) * 150), int((c + 1) * 150) + 45] for r, c in path)
    assert not is_changed[: 3 * 150].any()
    assert read_grid(save(run("read", photo).out)) == made.grid


SPY = """
import os, sys, wordwalk
class Spy:
    def find_spec(self, name, *_):
        if name == "onnxruntime":
            print(os.environ["ORT_DISABLE_TELEMETRY"], flush=True)
            os._exit(0)
sys.meta_path.insert(0, Spy())
wordwalk.read_grid(sys.argv[1])
"""


def test_the_recogniser_s_runtime_is_told_not_to_report_before_it_loads(save, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    photo = save(saved(worksheet(generate_grid(WORDS, seed=1).grid.rows, [])), ".png")
    assert subprocess.check_output([sys.executable, "-c", SPY, photo], text=True) == "1\n"
