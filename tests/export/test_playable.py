"""What a file to play is told."""

import re

from wordwalk import generate_board, generate_grid
from wordwalk.export.playable import word_search_data


def test_a_word_counts_in_its_own_place_first_and_then_inside_a_longer_one():
    for seed in range(6):
        made = generate_grid(["rain", "rainforest"], seed=seed)
        own, longer = (list(map(str, path)) for path in made.paths)
        assert word_search_data(made)["places"] == [[own, longer[:4]], [longer]]


def test_a_file_that_is_made_again_keeps_the_progress_of_a_released_one(tmp_path):
    board = generate_board(["blowflies", "sumac"], words=["blowflies", "sumac", "cows"], seed=1)
    board.save(tmp_path / "a.html", words=["cows", "scowl"])
    generate_grid(["otter", "heron"], seed=1).save(tmp_path / "b.html")
    pages = "".join((tmp_path / name).read_text("utf-8") for name in ("a.html", "b.html"))
    names = re.findall('data-name="wordwalk ([^"]*)', pages)
    assert names == ["09a0f2a77db8e65b", "9d0a0b617fd69a79"]


def test_a_released_bent_puzzle_keeps_the_name_of_its_progress(tmp_path):
    made = generate_grid(["planet", "rocket", "comet"], rule="boggle", size=6, seed=3)
    made.save(tmp_path / "a.html")
    assert 'data-name="wordwalk 14d51d4f635a7373"' in (tmp_path / "a.html").read_text("utf-8")
