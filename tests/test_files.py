import os

import pytest

from wordwalk import Grid, InputError, draw_grid

DRAWING = draw_grid(Grid(["ab"]))


def test_a_failed_write_leaves_the_old_file_and_no_other(save, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    path = save("precious", ".svg")
    with pytest.raises(InputError, match="no space left"):
        DRAWING.save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("precious", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_and_a_mode_survive(save, tmp_path):
    path, link = save("old", ".svg"), tmp_path / "link.SVG"
    path.chmod(0o640)
    link.symlink_to(path)
    DRAWING.save(link)
    assert link.is_symlink() and path.read_text() == DRAWING.render()
    assert path.stat().st_mode & 0o777 == 0o640


def test_an_unknown_extension_lists_the_known_ones(tmp_path):
    with pytest.raises(InputError, match=r"\.svg, \.dot, \.graphml, \.gexf, \.json"):
        DRAWING.save(tmp_path / "out.bmp")
    assert not list(tmp_path.iterdir())
