"""The lines around a grid, as a recogniser or a PDF gives them, and the list that they hold."""

import pytest

from wordwalk import generate_grid
from wordwalk.readers.pictures.marks import PrintedLine
from wordwalk.readers.pictures.pdf_text import joined_lines
from wordwalk.readers.pictures.word_list import printed_words

WORDS = ["OTTER", "POLAR BEAR", "FIND", "HERON"]


def listed(lines):
    return printed_words(lines, generate_grid(WORDS, seed=1).grid.rows, is_exact=False)


def column(texts):
    return [PrintedLine(text, 0, 30 * n, 200, 30 * n + 20) for n, text in enumerate(texts)]


@pytest.mark.parametrize(
    "texts",
    [
        ["___ OTTER", "_POLAR BEAR", "—FIND", "HERON ___"],
        ["o OTTERo POLAR BEAR", "oFIND o HERON"],
        ["1. OTTER2. POLAR BEAR", "3. FIND 4. HERON"],
        ["□ OTTER", "E POLAR BEAR", "I FIND", "□HERON"],
        ["OTTER, POLAR BEAR, FIND, HERON"],
        ["NAME: ______", *WORDS, "FREE AT example.org"],
    ],
    ids=["blanks", "round bullets", "numbers", "boxes", "commas", "a name and a footer"],
)
def test_the_marks_of_a_list_are_no_part_of_it(texts):
    assert listed(column(texts)) == WORDS


def test_a_title_just_above_is_no_entry_but_a_word_that_the_grid_lacks_is():
    title = PrintedLine("AT THE ZOO", 0, -40, 200, -11)
    assert listed([title, *column([*WORDS, "ZEBRA"])]) == [*WORDS, "ZEBRA"]


@pytest.mark.parametrize(
    "title",
    [
        PrintedLine("OTTER LAIR", 0, -200, 300, -165),
        PrintedLine("LAIR", 0, -45, 90, -16),
        PrintedLine("At Home", 0, -48, 90, -28),
        PrintedLine("WILD ANIMALS", 0, -35, 200, -11),
        PrintedLine("LAIR", 0, -300, 90, -280),
    ],
)
def test_a_title_in_nearly_the_list_s_type_is_no_entry(title):
    rows = generate_grid([*WORDS, "LAIR"], seed=1).grid.rows
    assert printed_words([title, *column(WORDS)], rows, is_exact=False) == WORDS


def test_a_game_s_buttons_are_not_among_its_found_words():
    rows = [[*row] for row in ("pers", "latg", "sine", "ters")]
    lines = column(["plates", "Hint", "slate", "train", "Rotate", "stale"])
    assert printed_words(lines, rows, is_exact=False) == ["plates", "slate", "train", "stale"]


def test_a_ligature_does_not_part_a_word():
    low = [PrintedLine("f", 0, 0, 3, 8), PrintedLine("i", 3, 0, 6, 8)]
    rest = [PrintedLine("s", 6, 0, 12, 11.4), PrintedLine("h", 12, 0, 18, 11.4)]
    assert [line.text for line in joined_lines(low + rest)] == ["fish"]
