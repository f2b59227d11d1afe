"""A PDF shows what the PNG of the same picture does."""

import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter

from wordwalk import Grid, Rule, draw_grid


def ink(image, size):
    return image.convert("L").resize(size, Image.Resampling.BOX).filter(ImageFilter.BoxBlur(1))


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
@pytest.mark.parametrize(
    "asked",
    [
        "export board rok-edn-lci-wfa flan now wreck kid",
        "export grid pers/latg/sine/ters plates tsp --wrap",
        "export words a-e-t",
        "generate grid otter badger heron --seed 1",
        "generate board --seed 1",
    ],
)
def test_a_pdf_looks_like_the_png(asked, run, tmp_path):
    for name in ("a.png", "a.pdf"):
        assert run(*asked.split(), "-o", tmp_path / name).status == 0
    subprocess.run(["pdftoppm", "-singlefile", "-r", "150", "a.pdf", "b"], cwd=tmp_path, check=True)
    with Image.open(tmp_path / "a.png") as png, Image.open(tmp_path / "b.ppm") as pdf:
        flat = Image.alpha_composite(Image.new("RGBA", png.size, "white"), png.convert("RGBA"))
        size = 60, round(60 * png.height / png.width)
        assert ImageChops.difference(ink(flat, size), ink(pdf, size)).getextrema()[1] < 12


@pytest.mark.parametrize(
    ("rule", "lines", "heads"), [(Rule(), 11, 0), (Rule("e"), 4, 4), (Rule("e", wrap=True), 8, 8)]
)
def test_edges_are_drawn_once_with_heads_and_over_the_edge(rule, lines, heads):
    svg = draw_grid(Grid(["abc", "def"]), rule=rule, edges=True).render()
    assert (svg.count("<path"), svg.count("<polygon")) == (lines, heads)
