"""The likeliest answer, hints, and a day's own answer."""

import json
import re
import time
from unittest.mock import Mock

import pytest

import wordwalk.clock
import wordwalk.report.strands
from stand_in import standing_in
from strands_days import THEMES, day_json, laid
from wordwalk import Cell, Grid, OutOfTime
from wordwalk.clock import Clock
from wordwalk.report import strands
from wordwalk.solving.constraint import OnEach
from wordwalk.strands.constraints import state_day
from wordwalk.strands.engine import guessing
from wordwalk.strands.pieces import Piece
from wordwalk.strands.ranking import Ranking
from wordwalk.strands.solve import Day, likely_answers

ROWS, PLACES = laid(THEMES[0])
TYPED = ["strands", "/".join(ROWS), "--words", 7, "--timeout", 99]


def words_of(ran):
    return [line.split()[0] for line in ran.lines]


@pytest.mark.parametrize("theme", THEMES)
def test_from_the_letters_alone(theme, run):
    rows, _ = laid(theme)
    ran = run("strands", "/".join(rows), "--words", 7, "--timeout", 99)
    spangram, *others = theme.split()
    assert words_of(ran) == [spangram, *sorted(others)] and "likely answer, not proven" in ran.err
    for word, *cells in map(str.split, ran.lines):
        assert "".join(rows[int(cell[1]) - 1][int(cell[3]) - 1] for cell in cells) == word
    assert len(set(re.findall(r"r\dc\d", ran.out))) == 48


def test_more_answers_and_refused_words(run):
    reply = json.loads(run(*TYPED, "--exclude", "Cello", "--limit", 3, "--json").out)
    answers = [frozenset(word["word"] for word in answer["words"]) for answer in reply["answers"]]
    assert (len(set(answers)), reply["official"], reply["complete"]) == (3, False, True)
    assert not any("cello" in words for words in answers)


def test_a_found_word_need_not_be_known(run):
    rows, _ = laid(THEMES[0].replace("flute", "zxqvk"))
    ran = run("strands", "/".join(rows), "--words", 7, "--found", "ZXQVK", "--timeout", 99)
    assert {"zxqvk", "orchestra", "trombone"} <= set(words_of(ran))


def test_a_new_constraint_is_obeyed():
    class NoT(OnEach):
        def holds(self, placed):
            return placed[0] != "trumpet"

    statement = state_day(Grid(ROWS), 7)
    best = likely_answers(statement.only([*statement.constraints, NoT()]), 5, Clock()).best
    assert best and not any("trumpet" in dict(answer.words) for answer in best)


def test_the_best_so_far_is_printed_at_the_time_limit(run, monkeypatch):
    monkeypatch.setattr(strands, "_likely", strands._likely.__wrapped__)  # Nothing is kept.
    sweeps = iter([guessing.Sweep, Mock(side_effect=OutOfTime)])
    monkeypatch.setattr(guessing, "Sweep", lambda *args: next(sweeps)(*args))
    ran = run(*TYPED, "--json")
    reply = json.loads(ran.out)
    assert (ran.status, reply["complete"], len(reply["answers"])) == (0, False, 1)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("ROWS", 2, "give --words"),
        ("ROWS --words 13", 2, "48 letters hold at most 12"),
        ("ROWS --words 7 --found zebra", 2, "'zebra' is not in the grid"),
        ("ROWS --words 7 --found rum", 2, "too short"),
        ("ROWS --words 7 --found cello --exclude cello", 2, "both found and excluded"),
        ("ROWS --words 7 --hint 1 -o a.svg", 2, "cannot be used together"),
        ("абвг/дежз --words 2", 1, "no 2 known words"),
        ("zzzz/qqqq --words 2", 1, "no 2 known words make an answer"),
    ],
)
def test_refusals(options, status, cause, run):
    ran = run("strands", *options.replace("ROWS", "/".join(ROWS)).split())
    assert (ran.status, ran.out, cause in ran.err) == (status, "", True)


def test_each_level_of_a_hint_tells_no_more_than_it_should(run, save):
    day, found = save(day_json(), ".json"), ["--found", "cello,clarinet"]
    told = [run("strands", day, *found, "--hint", level).lines for level in (1, 2, 3, 4)]
    cells = [f"r{row + 1}c{column + 1}" for row, column in PLACES["flute"]]
    assert told[0] == ["a word has 5 letters"] and told[1][1:] == [f"it begins at {cells[0]}"]
    assert told[2][2].endswith(" ".join(sorted(cells))) and told[3][1] == " ".join(
        ["flute", *cells]
    )
    assert "flute" not in run("strands", day, *found, "--hint", 3, "--json").out
    assert (
        run("strands", day, "--found", THEMES[0].replace(" ", ","), "--hint", 1).out
        == "every word is found\n"
    )


def test_a_hint_from_typed_letters_is_called_a_guess(run):
    ran = run(*TYPED, "--hint", 4)
    assert ran.lines[1].split()[0] in THEMES[0].split()[1:] and "a guess" in ran.err


def test_48_letters_in_one_run_are_a_whole_board(run):
    ran = run("strands", "".join(ROWS), *TYPED[2:])
    assert ran.lines == run(*TYPED).lines
    assert "8 rows of 6" in ran.err and "single row" not in ran.err


def test_a_day_is_fetched_once_and_kept_apart_from_letter_boxed(run, cache, monkeypatch, tmp_path):
    with standing_in() as service:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("WORDWALK_STRANDS_URL", service.environment["WORDWALK_NYT_URL"])
        assert "the reply is no puzzle" in run("strands", "2025-06-12").err
        service.reply = 200, day_json()
        assert "another day's" in run("strands", "2025-06-13").err
        for _ in range(2):
            ran = run("strands", "2025-06-12", "--json", "-o", tmp_path / "a.svg")
    assert json.loads(ran.out)["official"] and len(service.asked) == 3
    assert [path.parent.name for path in cache.rglob("*.json")] == ["strands"]
    assert "ORCHESTRA" in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(
    "change",
    [
        {"spangramCoords": [[0, 0]]},
        {"themeCoords": {}},
        {"spangram": 3},
        {"themeCoords": [1]},
        {"spangramCoords": [[1e999, 0]]},
    ],
)
def test_a_damaged_day_is_refused_without_a_spoiler(change, run, save):
    ran = run("strands", save(day_json(**change), ".json"), "--hint", 1)
    assert (ran.status, "do not fit its board" in ran.err, "orchestra" in ran.err.lower()) == (
        2,
        True,
        False,
    )


def test_a_day_that_gives_no_place_for_its_spangram(run, save):
    del (day := json.loads(day_json()))["spangramCoords"]
    whole, older = (run("strands", save(text, ".json")) for text in (day_json(), json.dumps(day)))
    assert (older.status, older.out) == (0, whole.out)


@pytest.mark.parametrize(("second", "crossings"), [("r1c2 r2c1", 1), ("r1c3 r2c2", 0)])
def test_an_answer_whose_paths_cross_costs_more(second, crossings):
    def piece(word, cells):
        return Piece(word, tuple(Cell(int(c[1]), int(c[3])) for c in cells.split()), 0, 0, 0)

    ranking, spangram = Ranking(["cats", "dogs"]), [piece("cats", "r1c1 r2c2")]
    traits = ranking.traits(spangram, [piece("dogs", second)])
    assert (traits["crossings"], traits["any crossing"]) == (crossings, bool(crossings))
    apart = ranking.cost(spangram, [piece("dogs", "r3c1 r3c2")])
    assert (ranking.cost(spangram, [piece("dogs", second)]) > apart) == bool(crossings)


def test_a_search_that_uses_all_its_time_leaves_time_to_place_the_words(monkeypatch):
    def slow(*given):
        answers = likely_answers(*given)
        monkeypatch.setattr(wordwalk.clock, "monotonic", lambda: time.monotonic() + 99)
        return answers

    monkeypatch.setattr(wordwalk.report.strands, "likely_answers", slow)
    day = Day(Grid(laid(THEMES[0])[0]))
    progress = wordwalk.report.strands.Progress(day, 7, wordwalk.clock.Clock(31), print)
    assert "cello" in progress.tries(["cello"]).themes
