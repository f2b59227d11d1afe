"""Choosing a tab, a column or some of the entries of a table."""

import json

import openpyxl
import pytest

WEEKS = {
    "Week 1": [["Word", "Spanish"], ["river", "rio"], ["ocean", "mar"]],
    "Week 2": [["Week 2"], ["forest"], ["desert"]],
    "1": [["stone"], ["cloud"]],
}


@pytest.fixture
def weeks(tmp_path):
    book = openpyxl.Workbook()
    for title, rows in WEEKS.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.remove(book["Sheet"])
    book.save(path := tmp_path / "weeks.xlsx")
    return path


@pytest.fixture
def hide(run):
    return lambda *args: run("generate", "grid", "--json", "--seed", 1, "--words-from", *args)


def words(result):
    return json.loads(result.out)["words"]


@pytest.mark.parametrize(
    ("tab", "expected"),
    [("WEEK 1", ["river", "ocean"]), ("3", ["stone", "cloud"]), ("1", ["stone", "cloud"])],
)
def test_a_tab_is_chosen_by_its_name_or_else_its_number(hide, weeks, tab, expected):
    assert words(hide(weeks, "--tab", tab)) == expected


def test_a_tab_that_is_not_there(hide, weeks):
    result = hide(weeks, "--tab", "Week 9")
    assert result.status == 2
    assert "no tab 'Week 9'; give a number from 1 to 3, or one of 'Week 1'" in result.err


@pytest.mark.parametrize("option", ["--tab", "--page"])
def test_a_choice_that_does_not_apply_gets_a_note(hide, save, option):
    assert f"{option} was not used" in hide(save("otter\nheron\n"), option, 2).err
    assert "was not used" not in hide("missing.xlsx", option, 2).err


def test_a_column_of_clues(hide, weeks):
    made = json.loads(hide(weeks, "--column", "spanish", "--clue-column", 1).out)
    assert (made["words"], made["clues"]) == (["rio", "mar"], ["river", "ocean"])


def test_themes_come_from_tabs_or_from_the_column_that_is_named(run, weeks, save):
    def themes(*args):
        lines = run("generate", "book", "--json", *args).lines
        return {made["title"]: made["words"] for made in map(json.loads, lines)}

    assert themes(weeks) == {
        "Week 1": ["river", "ocean"],
        "Week 2": ["forest", "desert"],
        "1": ["stone", "cloud"],
    }
    assert themes(weeks, "--tab", 2) == {"Week 2": ["forest", "desert"]}
    table = save("Unit,Item\nBirds,heron\nFish,trout\nBirds,wren\n", ".csv")
    assert themes(table, "--theme-column", "Unit") == {
        "Birds": ["heron", "wren"],
        "Fish": ["trout"],
    }


def test_each_seed_picks_its_own_words_from_a_long_list(run, hide, save):
    every = [f"{a}{b}{c}ing" for a in "bcdfghjk" for b in "aeiou" for c in "lmnprstv"]
    path = save("\n".join(every))
    assert "--pick N takes some of them" in hide(path).err
    first, second = (
        json.loads(line)["words"] for line in hide(path, "--pick", 5, "--number", 2).lines
    )
    assert len(first) == 5
    assert first == [word for word in every if word in first] != second
    assert (
        words(run("generate", "grid", "--json", "--seed", 2, "--words-from", path, "--pick", 5))
        == second
    )


def test_an_entry_too_short_to_hide_is_left_out(hide, save):
    result = hide(save("a\nand\nthe\nI\n"))
    assert words(result) == ["and", "the"]
    assert "left out 'a', 'I'" in result.err


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mot;définition\nchat;Il miaule\nchien;Il aboie\n", ["chat", "chien"]),
        ("Erklärung,Begriff\nbellt,Hund\nmiaut,Katze\n", ["Hund", "Katze"]),
        ("DNA primer: starts a copy\nATP pump: moves the ions\n", ["DNA primer", "ATP pump"]),
        ("word, theme, otter\n", ["word", "theme", "otter"]),
    ],
)
def test_lists_as_teachers_write_them(hide, save, text, expected):
    assert words(hide(save(text))) == expected


def test_a_title_and_headings_are_an_empty_list(hide, save):
    result = hide(save("Week 3\nNo.,Word,Clue\n", ".csv"))
    assert (result.status, result.out) == (2, "")
