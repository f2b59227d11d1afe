"""An option is declared once, and the library and the commands both have it."""

import inspect
import re
from itertools import pairwise

import pytest

import wordwalk as w

WORDS = ["otter", "badger", "heron", "walrus", "gecko"]


@pytest.mark.parametrize(
    ("kind", "functions"),
    [
        ("grid", [w.generate_grid, w.WordSearch.save]),
        ("board", [w.generate_board, w.Generated.save]),
        ("strands", [w.generate_strands, w.Strands.save]),
    ],
)
def test_the_library_has_each_option_of_the_command(kind, functions, run):
    page = run("generate", kind, "--help").out
    sections = re.findall(r"(?ms)^(?:The puzzle|The sheet|Keys):$(.*?)(?=^\S|\Z)", page)
    flags = {flag.replace("-", "_") for flag in re.findall(r"(?m)^  --([\w-]+)", "".join(sections))}
    assert len(flags) > 12
    assert flags <= {name for f in functions for name in inspect.signature(f).parameters}


@pytest.mark.parametrize("command", ["generate grid", "generate book", "find", "solve", "grade"])
def test_help_has_twelve_options_at_most_in_a_section(command, run):
    sections = re.split(r"(?m)^\S.*:$", run(*command.split(), "--help").out)
    assert max(len(re.findall(r"(?m)^  -", section)) for section in sections) in range(5, 13)


def test_the_library_picks_and_saves_as_the_command_does(run, tmp_path):
    w.generate_grid(WORDS, pick=2, seed=3).save(tmp_path / "a.png", dpi=50, bare=True)
    asked = ["--pick", 2, "--seed", 3, "--dpi", 50, "--bare", "-o", tmp_path / "b.png"]
    assert run("generate", "grid", *WORDS, *asked).status == 0
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize("option", [{"dpi": 5}, {"keys_per_page": 3}, {"bank": "all"}])
def test_a_bad_value_is_refused_by_name(option, tmp_path):
    with pytest.raises(w.InputError, match=next(iter(option))):
        w.generate_grid(WORDS, seed=1).save(tmp_path / "a.png", **option)


@pytest.mark.parametrize("seed", range(3))
def test_a_strands_board_keeps_its_house_rules(seed, tmp_path):
    never_up = w.on_pairs(lambda one, other: other.row >= one.row, name="never up")
    made = w.generate_strands(
        ["pear", "lemon"], "fruit bowl", size=(6, 3), also=[never_up], seed=seed
    )
    assert all(b.row >= a.row for path in made.paths for a, b in pairwise(path))
    made.save(tmp_path / "a.svg")
    assert "never up" in (tmp_path / "a.svg").read_text()
    with pytest.raises(w.InputError, match="cannot carry the house rule"):
        made.save(tmp_path / "a.json")
