"""`read`, `--listed`, and the note on a word that is nearly there. These need no extra."""

import json

import pytest

from wordwalk import read_grid

PETS = "Pets\n\nC,A,T\nO,,O\nD,Qu,G\n\nWords:\ncat\ntog\ncag\n"


@pytest.mark.parametrize("text", [PETS, "abcdefghi/", "1,2\n3,4", "ß,é\nı,İ"])
def test_what_is_printed_reads_back(text, run, save):
    printed = save(run("read", save(text)).out)
    assert run("read", printed, "--json").out == run("read", save(text), "--json").out
    assert read_grid(printed).height == read_grid(save(text)).height


def test_a_grid_or_a_board(run, save):
    assert json.loads(run("read", save(PETS), "--json").out) == {
        "kind": "grid",
        "rows": [["c", "a", "t"], ["o", "", "o"], ["d", "qu", "g"]],
        "words": ["cat", "tog", "cag"],
        "unsure": [],
    }
    assert run("read", save("ROK\nEDN\nLCI\nWFA")).out == "rok-edn-lci-wfa\n"


def test_listed_words_are_straight_and_one_missing_does_not_block_the_picture(run, save):
    ran = run("find", save(PETS), "--listed", "--json")
    assert [json.loads(ran.out)[key] for key in ("rule", "missing")] == ["straight", ["cag"]]
    ran = run("export", "grid", save(PETS), "--listed")
    assert ran.status == 1 and "TOG" in ran.out and "not found: cag" in ran.err
    assert run("find", "cat/dog", "--listed").status == 2


def test_a_word_that_one_other_letter_would_place(run):
    assert "if r1c3 were t, not x" in run("find", "otxer/qqqqq", "otter", "--rule", "straight").err
    assert "would be" not in run("find", "oxxer/qqqqq", "otter", "--rule", "straight").err
    assert "would be" not in run("find", "ab/", "abc").err  # The c's cell is also the a's.


def test_without_the_extra_a_picture_gets_the_command_to_run(run, save, monkeypatch):
    monkeypatch.setattr("wordwalk.readers.pictures.picture.find_spec", lambda _: None)
    ran = run("find", save(b"\x89PNG\r\n\x1a\n", ".png"), "cat")
    assert (ran.status, ran.err.count("\n"), 'pip install ".[pictures]"' in ran.err) == (2, 1, True)
