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
