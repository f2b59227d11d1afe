import pytest

from wordwalk import Hint, Impossible, WordList, hint, read_puzzle

WORDS = "flan now wreck kid ferial lockdown awl law fork"
PUZZLE = read_puzzle("rok-edn-lci-wfa", WordList(WORDS.split()))


def test_each_level_adds_to_the_one_before():
    hints = [hint(PUZZLE, ["flan"], level=level) for level in (1, 2, 3, 4)]
    outline = (("n", 3), ("w", 5), ("k", 3))
    assert hints == [
        Hint(3, ways=1),
        Hint(3, ways=1, outline=outline),
        Hint(3, ways=1, outline=outline, opening="n"),
        Hint(3, ways=1, outline=outline, opening="n", word="now"),
    ]


def test_a_finished_chain_needs_nothing():
    assert hint(PUZZLE, ["ferial", "lockdown"]).words_needed == 0


def test_the_opening_is_never_the_whole_word():
    puzzle = read_puzzle("a-b-c", WordList(["ab", "bc"]))
    assert hint(puzzle, ["ab"], level=3).opening == "b"


def test_a_dead_end_names_each_word_to_take_back():
    puzzle = read_puzzle("a-b-c-d", WordList(["ab", "bcd", "bc", "cac"]))
    assert hint(puzzle, ["ab"]).words_needed == 1
    with pytest.raises(Impossible, match=r"take back 'cac', then 'bc'$"):
        hint(puzzle, ["ab", "bc", "cac"])


def test_an_unsolvable_board_blames_no_word():
    with pytest.raises(Impossible, match="no chain"):
        hint(read_puzzle("a-b-c-d", WordList(["ab", "cd"])), ["ab"])


def test_an_illegal_word_gets_the_checkers_reason():
    with pytest.raises(Impossible, match="Same-side letter used consecutively: word 1, 'rok'"):
        hint(PUZZLE, ["rok"])


def test_a_hint_says_when_the_best_way_has_a_rare_word():
    assert (hint(PUZZLE).rare, hint(PUZZLE, ["flan"]).rare) == (True, False)


def test_the_opening_and_the_outline_together_leave_a_letter_unknown(run):
    assert run("hint", "lme-iuf-wcb-oas", "--level", 3).lines[-1] == "next: co..."
