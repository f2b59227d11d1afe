"""A picture is dropped on the page, corrected, and downloaded with its words ringed."""

import io

import pytest

from on_the_page import button, download, drop, field, needs_the_server, open_file
from wordwalk import generate_grid

pytest.importorskip("rapidocr")

from PIL import Image, ImageDraw

from drawn import game, saved, strands, worksheet
from strands_days import THEMES, laid

pytestmark = needs_the_server

WORDS = ["BADGER", "OTTER", "HERON", "WALRUS"]


@pytest.mark.parametrize("arrival", ["drop", "paste"])
def test_a_word_search(arrival, visit, expect):
    made = generate_grid(WORDS, seed=1)
    sheet, (row, column) = worksheet(made.grid.rows, WORDS), made.paths[0][2]
    x, y = (column + 1) * 44, (row + 2.9) * 44
    ImageDraw.Draw(sheet).ellipse((x - 13, y - 13, x + 13, y + 13), "black")
    page = visit()
    page.evaluate(
        """([bytes, arrival]) => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }));
            dispatchEvent(arrival === "drop"
                ? new DragEvent("drop", { dataTransfer: data })
                : new ClipboardEvent("paste", { clipboardData: data }));
        }""",
        [list(saved(sheet)), arrival],
    )
    expect(page.locator("#found h2")).to_have_text("Found 3 of 4 words")
    expect(page.locator("[data-missing]")).to_contain_text(f"if r{row}c{column} were d")
    page.locator("#grid-view .unsure").click()
    expect(page.locator("#correction canvas")).to_be_visible()
    page.keyboard.type("D\n")
    expect(page.locator("#found h2")).to_have_text("Found 4 of 4 words")
    page.reload()
    expect(page.locator("#photo p")).to_have_text(
        "To correct a letter, pick it in the grid and type."
    )
    with Image.open(io.BytesIO(download(page, "Download the picture")[1])) as ringed:
        assert ringed.size == sheet.size and ringed.tobytes() != sheet.tobytes()


def test_a_board(visit, expect, save):
    page = visit()
    open_file(page, "Read a screenshot…", save(saved(game(["rok", "edn", "lci", "wfa"])), ".png"))
    expect(field(page, "Left side, letter 3")).to_have_value("a")
    button(page, "Play").click()
    expect(page.get_by_role("heading", name="ROK · EDN · LCI · WFA")).to_be_visible()


def test_a_strands_screenshot_fills_in_the_number_of_words(visit, expect, save):
    page = visit("strands")
    screen = strands([row.upper() for row in laid(THEMES[0])[0]])
    open_file(page, "Open a file…", save(saved(screen), ".png"))
    expect(page.locator("[name=count]:visible")).to_have_value("7")


def test_a_new_grid_leaves_the_photo_and_back_finds_it(visit, expect):
    page, rows = visit("grids"), [list(row) for row in generate_grid(WORDS, seed=1).grid.rows]
    drop(page, "a.png", saved(worksheet(rows, WORDS)))
    expect(page.locator("#found h2")).to_have_text("Found 4 of 4 words")
    page.locator("#found li button").nth(1).click()
    pixels = """(canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const isOrange = (at) => Math.hypot(data[at] - 184, data[at + 1] - 74, data[at + 2]) < 30;
        return data.some((_, at) => at % 4 === 0 && isOrange(at));
    }"""  # The second word's colour in the list.
    page.wait_for_function(pixels, arg=page.locator("#photo canvas").element_handle())
    button(page, "Try an example").click()
    expect(page.locator("#found h2")).to_contain_text("in Boggle")
    expect(page.locator("#photo")).to_be_hidden()
    page.go_back()
    expect(page.locator("#found h2")).to_have_text("Found 4 of 4 words")
    expect(page.locator("#photo canvas")).to_be_visible()


def test_each_page_of_a_pdf_can_be_opened(visit, expect, run, tmp_path):
    run("generate", "grid", *WORDS, "--number", 2, "--seed", 1, "-o", tmp_path / "a.pdf")
    page = visit("grids")
    drop(page, "a.pdf", (tmp_path / "a.pdf").read_bytes())
    field(page, "Page of the PDF").fill("2")
    button(page, "Open that page").click()
    second = "".join(map("".join, generate_grid(WORDS, seed=2).grid.rows))
    expect(page.locator("#grid-view")).to_have_text(second, ignore_case=True)
    expect(page.locator("#photo canvas")).to_be_visible()


def test_a_missed_letter_can_be_added(visit, expect, run, tmp_path):
    run("generate", "grid", *WORDS, "--shape", "heart", "--seed", 1, "-o", tmp_path / "a.pdf")
    page = visit("grids")
    drop(page, "a.pdf", (tmp_path / "a.pdf").read_bytes())
    expect(page.locator("#photo canvas")).to_be_visible()
    corner = page.get_by_role("cell").first
    corner.click()
    expect(page.locator("#correction canvas")).to_be_visible()
    page.keyboard.type("Q\n")
    expect(corner).to_have_text("Q")
