import doctest
import pkgutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec

import pytest

import wordwalk
from wordwalk import Board, Grid, InputError, Puzzle


def test_a_name_loads_only_its_own_modules():
    program = "import sys, wordwalk as w; w.solve(w.read_puzzle('a-e-t')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "wordwalk.boxed.solve" in loaded
    assert not {"networkx", "constraint", "wordwalk.export", "wordwalk.grid"} & set(loaded)


def modules_with_examples():
    for found in pkgutil.walk_packages(wordwalk.__path__, "wordwalk."):
        if ">>> " in find_spec(found.name).loader.get_source(found.name):
            yield found.name


@pytest.mark.parametrize("module", list(modules_with_examples()))
def test_examples_in_docstrings(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testmod(import_module(module))
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", wordwalk.__all__)
def test_every_public_function_has_an_example(name):
    public = getattr(wordwalk, name)
    assert isinstance(public, type) or ">>>" in public.__doc__


def test_a_plain_list_serves_as_a_word_list(save):
    words = ["AB", "bc"]
    for puzzle in (
        Puzzle(Board("abc"), words),
        wordwalk.read_puzzle("a-b-c", words),
        wordwalk.read_puzzle(save('{"sides": ["a", "b", "c"]}'), iter(words)),
    ):
        assert wordwalk.solve(puzzle).answers == (("ab", "bc"),)
    assert [hit.word for hit in wordwalk.find_words(Grid(["cat"]), {"Cat", "dog"})] == ["cat"]
    assert wordwalk.generate_board(["ab", "bc"], words=words, sides=3, side_length=1).answers == 1
    assert len(Puzzle(Board("abc"), []).words) == 0


@pytest.mark.parametrize(
    "slip",
    [
        lambda: Grid("cat/dog"),
        lambda: wordwalk.boggle_score("plates"),
        lambda: Puzzle(Board("abc"), "words.txt"),
        lambda: wordwalk.find_words(Grid(["cat"]), "cat"),
    ],
)
def test_one_string_is_not_taken_for_a_list(slip):
    with pytest.raises(InputError, match="not one string"):
        slip()


def test_figures_for_analysts():
    puzzle = Puzzle(Board("abc"), ["ab", "bc", "cab", "aa"])
    assert wordwalk.stats(puzzle) == wordwalk.Stats(3, 1, (1, 2, 0), ("cab",), complete=True)
    assert wordwalk.stats(puzzle, min_length=3).playable == 1
    assert (
        1 == wordwalk.rarity("house") < wordwalk.rarity("sumac") < wordwalk.rarity("xqzt") == 1000
    )
