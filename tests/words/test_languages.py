"""Other alphabets, accents, and lists that are not English."""

import json
from dataclasses import replace
from random import Random

import pytest
from constraint import BacktrackingSolver

from oracles import brute_answers, random_puzzle, random_request, solutions
from wordwalk import (
    Board,
    Grid,
    InputError,
    Outcome,
    Puzzle,
    Request,
    WordList,
    answer_problem,
    check,
    count_answers,
    count_paths,
    draw_board,
    find_words,
    generate_board,
    hint,
    iter_answers,
    playable_words,
    solve,
)
from wordwalk.words.rarities import rarities_of
from wordwalk.words.wordlist import counted_list

ACCENTED = {"a": "aáà", "e": "eéê", "i": "iï", "n": "nñ", "o": "oø", "s": "sš"}


@pytest.mark.parametrize("seed", range(100))
def test_ignoring_accents_gives_the_answers_of_the_plain_words(seed):
    random = Random(seed)
    plain = random_puzzle(random)
    request = replace(random_request(random, plain), length=random.randint(2, 3), everyday=False)
    spelled = {w: "".join(random.choice(ACCENTED.get(c, c)) for c in w) for w in plain.words}
    puzzle = Puzzle(plain.board, spelled.values(), ignore_accents=True)
    answers = brute_answers(plain, request, request.length)
    expected = sorted(tuple(map(spelled.get, answer)) for answer in answers)
    assert sorted(iter_answers(puzzle, request)) == expected
    assert sorted(iter_answers(puzzle, request, sort="short")) == expected
    assert count_answers(puzzle, request) == len(expected)
    problem = answer_problem(puzzle, request)
    assert solutions(problem) == expected
    problem.setSolver(BacktrackingSolver())
    assert solutions(problem) == expected
    assert all(check(puzzle, chain).outcome is Outcome.CORRECT for chain in answers + expected)


def test_an_accent_that_the_puzzle_has_still_counts():
    words = ["año", "ano", "añó", "œa"]
    assert playable_words(Puzzle(Board("añoe"), words, ignore_accents=True)) == ["año", "añó", "œa"]
    assert playable_words(Puzzle(Board("anoe"), words, ignore_accents=True)) == sorted(words)
    grid = Grid(["ANO", "Ñ.."], ignore_accents=True)
    assert [hit.word for hit in find_words(grid, ["ánó", "año", "ñan"])] == ["ánó", "ñan"]
    assert count_paths(grid, "ánó") == 1 and count_paths(Grid(["ANO"]), "ánó") == 0


@pytest.mark.parametrize(
    ("sides", "answer", "drawn"),
    [
        ("К-О-ТА", "кот тоа", "К"),
        ("Ο-Δ-ΣΑ", "οδος σοα", "Σ"),
        ("I-İ-KZ", "kız zi", "İ"),
        ("ß-A-ME", "maß ßae", "ß"),
        ("猫-の-目玉", "猫の目 目の玉", "猫"),
        ("क-ि-तब", "कित तिब", "क"),
    ],
)
def test_a_board_in_any_alphabet(sides, answer, drawn):
    chain = tuple(answer.split())
    puzzle = Puzzle(Board(sides.split("-")), chain)
    assert solve(puzzle).answers == (chain,)
    assert hint(puzzle, chain[:1], level=4).word == chain[1]
    assert f">{drawn}<" in draw_board(puzzle, chain).render()


def test_the_most_letters():
    letters = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
    words = [letters[start : start + 7] for start in range(0, 30, 6)]
    assert solve(Puzzle(Board(letters[:31]), words)).answers == (tuple(words),)
    with pytest.raises(InputError, match="at most 31 letters"):
        Board(letters)


def made_up_language(random):
    syllables = [s for c in "bdkлmñprst" for v in "aeiоu" for s in (c + v, v + c)]
    return sorted({"".join(random.choices(syllables, k=random.randint(2, 4))) for _ in range(3000)})


def test_a_foreign_list_is_not_judged_as_english(run, save):
    words = [*made_up_language(Random(1)), "background", "domain"]
    made = generate_board(words=words, seed=1, timeout=60)
    assert check(Puzzle(made.board, words), made.answer).outcome is Outcome.CORRECT
    assert set(str(made.board)) & set("лñо")
    found = json.loads(run("solve", made.board, "--dict", save("\n".join(words)), "--json").out)
    assert {len(answer["rare"]) for answer in found["answers"]} == {0}
    assert found["answers"] == sorted(found["answers"], key=lambda answer: answer["letters"])


def test_telling_english():
    english = list(WordList.built_in())
    obscure = [*english[::3], *(word + "qx" for word in english[::2])]
    italian = ["casa", "gatto", "albero", "finestra", "strada"]
    lists = [english[::500], obscure, italian]
    assert [rarities_of(WordList(words)).is_english for words in lists] == [True, True, False]


def test_counts_rank_answers_and_found_words(run, save):
    listed = ["--dict", save("bac 12\ncab 13\ncba 90000\nabcb 0")]
    assert run("solve", "a-b-c", *listed).lines == ["cba", "cab", "bac", "abcb"]
    listed += ["--rule", "revisit"]
    assert run("find", "ab/c.", *listed, "--sort", "common").lines == ["cba", "cab", "bac", "abcb"]
    assert run("find", "ab/c.", *listed, "--sort", "long", "--limit", 2).lines == ["abcb", "bac"]


def test_everyday_words_of_a_foreign_list_are_its_common_ones():
    words = counted_list([("ñab", 1), ("ña", 10**7), ("ab", 10**7)])
    assert solve(Puzzle(Board("ñab"), words), Request(everyday=True)).answers == (("ña", "ab"),)
