import json

import openpyxl
import pytest

from on_the_page import (
    PHONE,
    button,
    centre,
    download,
    drag,
    error_beside,
    field,
    in_address,
    link,
    needs_the_server,
    open_file,
    swipe,
)

GRID = "pers/latg/sine/ters"


def test_a_grid_is_shown_as_it_is_read(visit, expect):
    page = visit("grids")
    field(page, "Grid").fill("perslatgsineters")
    expect(page.get_by_role("cell")).to_have_text(list(GRID.replace("/", "")))
    expect(page.locator("#grid-notes")).to_contain_text("read as 4 x 4")
    field(page, "Grid").fill("abc\nde\nfgh")
    button(page, "Find words").click()
    expect(error_beside(page, "Grid")).to_contain_text("Grid, line 2")
    expect(field(page, "Grid")).to_have_value("abc\nde\nfgh")


def test_listing_sorting_filtering_and_picking(visit, expect, run):
    page = visit("grids")
    button(page, "Try an example").click()
    find, words = ["find", GRID, "--rule", "boggle"], page.locator("#found button > span")
    score = int(run(*find, "--score").out)
    expect(page.locator("#found h2")).to_contain_text(f"worth {score:,} points")
    for order in ("long", "alphabet", "common"):
        field(page, "Sort").select_option(order)
        shown = [word.strip("*") for word in words.all_text_contents()]
        assert shown == run(*find, "--sort", order, "--limit", 120).lines
    field(page, "Filter").fill("PLATE")
    field(page, "Hide rare words (*)").check()
    expect(words).to_have_text(["plate", "plates", "platen", "platens"])
    words.nth(1).click()
    page.reload()
    expect(words).to_have_count(4)
    expect(page.locator("#grid-view [data-steps]")).to_have_text(list("plates"))
    assert page.locator("[data-steps='6']").text_content() == "s"


def test_named_words_under_each_rule(visit, expect):
    page = visit(f"grids?grid={GRID}&find=sis net")
    missing = page.locator("[data-missing]")
    expect(missing).to_contain_text("Not there under the straight rule: sis, net.")
    field(page, "Revisit").check()
    expect(page.locator("#found h2")).to_have_text("Found 2 of 2 words")
    page.get_by_text("Moves and dictionary").click()
    field(page, "Moves").fill("sideways")
    button(page, "Find words").click()
    expect(error_beside(page, "Moves")).to_contain_text("Unknown move 'sideways'")
    field(page, "Moves").fill("e")
    field(page, "Words to find").fill("spe")
    field(page, "Opposite edges are joined").check()
    expect(page.locator("#found h2")).to_have_text("Found 1 of 1 word")
    expect(page.locator(".band .jump")).to_have_attribute("d", "M4 1L1 1")


def test_a_file_brings_its_own_words(visit, expect, save):
    page = visit("grids")
    sheet = "Pets\r\n\r\nC,A,T\r\nO,X,O\r\nD,O,G\r\n\r\nWords:\r\ncat\r\ndog\r\n"
    open_file(page, "Open a file…", save(sheet.encode("utf-16"), ".csv"))
    expect(field(page, "Words to find")).to_have_value("cat\ndog")
    button(page, "Find words").click()
    expect(page.locator("#found h2")).to_have_text("Found 2 of 2 words")
    expect(page.locator("#grid-view .band")).to_have_count(2)


def made_by_command(run, *options):
    return json.loads(run("generate", "grid", *options, "--json").out)


def test_making_solving_and_printing_a_word_search(visit, expect, run, tmp_path):
    page = visit("make")
    field(page, "Words to hide").fill("otter\npolar bear\nheron")
    field(page, "Hard").check()
    field(page, "Rows").fill("15")
    field(page, "Shape").select_option("heart")
    button(page, "Make it").click()
    standing = page.locator("#search-standing")
    expect(standing).to_have_text("0 of 3 found")
    order = ["otter", "polar bear", "heron", "--level", "hard", "--size", 15, "--shape", "heart"]
    order += ["--seed", in_address(page)["seed"]]
    otter, bear, heron = (entry["path"] for entry in made_by_command(run, *order)["key"])

    drag(page, [otter[0], otter[-2]])
    drag(page, [bear[-1], bear[0]])
    expect(page.locator("#bank .found")).to_have_text(["polar bear (found)"])
    page.reload()
    expect(standing).to_have_text("1 of 3 found")
    for cell in (otter[0], otter[-1], heron[0], heron[-1]):
        page.mouse.click(*centre(page, cell))
    expect(standing).to_have_text("You found them all!")

    field(page, "Title").fill("Our animals")
    field(page, "Puzzles").fill("2")
    run(
        "generate",
        "grid",
        *order,
        "--title",
        "Our animals",
        "--number",
        2,
        "-o",
        tmp_path / "a.pdf",
    )
    assert download(page, "Download PDF") == ("Our-animals.pdf", (tmp_path / "a.pdf").read_bytes())


@pytest.mark.parametrize("way", ["drag", "swipe", "tap", "keys"])
def test_a_bent_word(way, visit, expect, run):
    page = visit("make?words=walrus,gecko&rule=boggle&level=hard&seed=3", **PHONE)
    made = made_by_command(
        run, "walrus", "gecko", "--rule", "boggle", "--level", "hard", "--seed", 3
    )
    path = made["key"][0]["path"]
    if way == "drag":
        drag(page, path)
    if way == "swipe":
        swipe(page, path)
    for cell in path * (way == "tap"):
        page.touchscreen.tap(*centre(page, cell))
    if way == "keys":
        page.locator("[role=gridcell][tabindex='0']").focus()
        for cell in path:
            row, column = map(int, cell[1:].split("c"))
            home = ["ArrowUp", "ArrowLeft"] * 8
            for key in [*home, *["ArrowDown"] * (row - 1), *["ArrowRight"] * (column - 1), "Enter"]:
                page.keyboard.press(key)
    expect(page.locator("#search-standing")).to_have_text("1 of 2 found")


def test_a_word_inside_another_counts_as_found(visit, expect, run):
    page = visit("make?words=cat,catfish&seed=1")
    catfish = made_by_command(run, "cat", "catfish", "--seed", 1)["key"][1]["path"]
    drag(page, [catfish[0], catfish[2]])
    expect(page.locator("#bank .found")).to_have_text(["cat (found)"])


def test_words_that_do_not_fit_or_print(visit, expect):
    page = visit("make?words=hippopotamus&rows=5")
    button(page, "Make it").click()
    expect(error_beside(page, "Rows")).to_contain_text("'hippopotamus' does not fit")
    field(page, "Words to hide").fill("東京 大阪")
    button(page, "Make it").click()
    button(page, "Download PDF").click()
    expect(page.locator("[data-file] .error")).to_contain_text("open a font that has it")


def test_making_a_board_and_playing_it(visit, expect):
    page = visit("make")
    link(page, "Board").click()
    field(page, "Word to build around").fill("flanik")
    button(page, "Make it").click()
    expect(page.locator("#made-board .letter")).to_have_count(12)
    expect(page.locator("#made-board .step")).to_have_count(0)
    assert download(page, "Download PDF")[1].startswith(b"%PDF")
    button(page, "Show the answer").click()
    answer = page.locator("#made-answer li").all_text_contents()
    assert "flanik" in answer
    link(page, "Play it").click()
    field(page, "Your word").fill(" ".join(answer))
    button(page, "Enter").click()
    expect(page.get_by_role("heading", name="Solved!")).to_be_visible()


@needs_the_server
def test_graphs_follow_the_puzzle_and_download_as_the_command_writes(visit, expect, run, tmp_path):
    page = visit("play?board=rok-edn-lci-wfa&words=flan")
    expect(page.locator("#chain li")).to_have_count(1)
    link(page, "Graphs").click()
    facts = page.locator("#graph-facts")
    expect(facts).to_have_text("12 nodes and 57 edges")
    assert page.locator(".picture path[stroke-width='1']").count() == 54
    for name in ("SVG", "DOT", "GraphML", "GEXF", "JSON", "PDF", "PNG"):
        file = tmp_path / f"board.{name.lower()}"
        run("export", "board", "rok-edn-lci-wfa", "flan", "--edges", "-o", file)
        assert download(page, name) == (file.name, file.read_bytes())
    field(page, "Its words").check()
    expect(facts).to_have_text(f"12 nodes and {len(run('words', 'rok-edn-lci-wfa').lines)} edges")
    field(page, "A grid").check()
    field(page, "Grid").fill("ab/cd")
    button(page, "Draw it").click()
    expect(facts).to_have_text("4 nodes and 6 edges")


def test_a_table_s_words_go_into_the_box_and_another_column_can_be_chosen(visit, expect, save):
    page = visit("make")
    open_file(page, "Open a file…", save("Word,Spanish\ncat,gato\npolar bear,oso polar", ".csv"))
    expect(field(page, "Words to hide")).to_have_value("cat: gato\npolar bear: oso polar")
    field(page, "Column of words").select_option("2. Spanish")
    expect(field(page, "Words to hide")).to_have_value("gato: cat\noso polar: polar bear")
    button(page, "Make it").click()
    expect(page.locator("#bank li")).to_have_text(["cat (4)", "polar bear (3, 5)"])


def test_a_list_s_separator_and_headings_can_be_chosen(visit, expect, save):
    page = visit("make")
    open_file(page, "Open a file…", save("Bird#Call\nowl#hoot\ndove#coo"))
    page.get_by_text("Read it another way").locator("visible=true").click()
    field(page, "Separator").fill("#")
    field(page, "First row").select_option("Headings")
    expect(field(page, "Words to hide")).to_have_value("owl: hoot\ndove: coo")


def test_a_workbook_s_tab_can_be_chosen(visit, expect, tmp_path):
    book = openpyxl.Workbook()
    for row in ("Word", "Spanish"), ("cat", "gato"):
        book.active.append(row)
    book.create_sheet("Week 2").append(["heron\nwren"])
    book.save(tmp_path / "weeks.xlsx")
    page = visit("make")
    open_file(page, "Open a file…", tmp_path / "weeks.xlsx")
    field(page, "Column of words").select_option("2. Spanish")
    expect(field(page, "Words to hide")).to_have_value("gato: cat")
    field(page, "Tab").select_option("Week 2")
    expect(field(page, "Words to hide")).to_have_value("heron\nwren")


def test_a_theme_of_two_words_is_told(visit, expect):
    page = visit("make-board?theme=ice cream&seed=1")
    expect(page.locator("#make-board .stack > .notes")).to_contain_text("write 'icecream'")
