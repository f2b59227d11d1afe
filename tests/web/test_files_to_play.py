"""A puzzle in a file of its own, and the page's clues, messages and books."""

import html
import json
from itertools import combinations

import pytest

from on_the_page import (
    PHONE,
    button,
    download,
    drag,
    field,
    link,
    needs_the_server,
    open_file,
    swipe,
)
from wordwalk import generate_board, on_each, on_pairs
from wordwalk.export.print.layout import WRITING_LINE

NASTY = "</script><b>Hi & <!--"


@pytest.fixture
def play(browser, run, tmp_path):
    """Make a file, and open it with no network. Gives the page, and the puzzle's JSON."""
    contexts, faults = [], []

    def play(*args, **settings):
        path = tmp_path / "play.html"
        made = json.loads(run("generate", *args, "--seed", 1, "--json", "-o", path).out)
        assert path.stat().st_size < 300_000
        contexts.append(browser.new_context(offline=True, reduced_motion="reduce", **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url == path.as_uri() or faults.append(r.url))
        page.goto(path.as_uri())
        return page, made

    yield play
    for context in contexts:
        context.close()
    assert faults == []


def test_a_word_search_by_touch_mouse_and_keys(play, save, expect):
    clues = save(
        f"word,clue\notter,{html.escape(NASTY)}\nheron,It wades\ngecko,It climbs\n", ".csv"
    )
    options = ["--bank", "clues", "--message", "Well done", "--title", NASTY]
    page, made = play("grid", "--words-from", clues, *options, **PHONE)
    first, second, third = (word["path"] for word in made["key"])
    expect(page.get_by_role("heading")).to_have_text(NASTY)
    expect(page.locator("#bank li").first).to_have_text(f"{NASTY} (5)")
    swipe(page, first)
    expect(page.locator("#bank li").first).to_contain_text("otter")
    drag(page, second)
    page.reload()
    expect(page.locator("#search-standing")).to_have_text("2 of 3 found")
    expect(page.locator("#message")).not_to_contain_text("Well")
    page.keyboard.press("Tab")
    for cell in (third[0], third[-1]):
        row, column = map(int, cell[1:].split("c"))
        for key, times in [("Up", 9), ("Left", 9), ("Down", row - 1), ("Right", column - 1)]:
            for _ in range(times):
                page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text("Well done")
    button(page, "Start again").click()
    button(page, "Bring back my words").click()
    expect(page.locator("#message")).to_have_text("Well done")
    button(page, "Start again").click()
    page.reload()
    expect(page.locator("#search-standing")).to_have_text("0 of 3 found")


def test_a_board(play, expect):
    page, made = play("board", "--from", "blowflies", "--from", "sumac", "--title", NASTY)
    side = next(side for side in made["board"].split("-") if "b" in side)
    for word, cause in [
        ("blaze", "no “Z”"),
        (side, "cannot follow"),
        ("blowfl", "not in the word list"),
    ]:
        field(page, "Your word").fill(word)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    field(page, "Your word").fill("BLOWFLIES")
    page.keyboard.press("Enter")
    page.reload()
    field(page, "Your word").fill("mac")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must begin with S")
    field(page, "Your word").fill("s")
    for letter in "UMAC":
        page.locator(".letter", has_text=letter).click()
    button(page, "Enter").click()
    expect(page.locator("#review")).to_contain_text("In 2 words")
    button(page, "Undo").click()
    expect(page.locator("#chain li")).to_have_text(["blowflies"])


def test_a_board_with_house_rules(browser, expect, tmp_path):
    also = [
        on_each(lambda word: word != "blows", name="no blows"),
        on_pairs(lambda one, other: len(other) < len(one), name=NASTY),
    ]
    generate_board(["blowflies", "sumac"], also=also, seed=1).save(path := tmp_path / "a.html")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        expect(page.locator("main > .hint")).to_contain_text(
            f"House rule: no blows. House rule: {NASTY}"
        )
        for word, refusal in [
            ("blows", "or breaks a rule: no blows"),
            ("blowflies", None),
            ("subfamilies", f"breaks a rule: {NASTY}"),
            ("sumac", None),
        ]:
            field(page, "Your word").fill(word)
            page.keyboard.press("Enter")
            if refusal:
                expect(page.get_by_role("alert")).to_contain_text(refusal)
        expect(page.locator("#chain li")).to_have_text(["blowflies", "sumac"])
        expect(page.locator("#review")).to_be_visible()


def test_a_board_of_every_letter_stays_small(play, expect):
    page, made = play("board", "--sides", 13, "--side-length", 2, "--timeout", 99)
    for word in made["answer"]:
        field(page, "Your word").fill(word)
        page.keyboard.press("Enter")
    expect(page.locator("#review")).to_be_visible()


def test_clues_and_a_message_on_the_page(visit, expect, save):
    page = visit("make")
    open_file(
        page,
        "Open a file…",
        save('word,clue\notter,"It swims, and dives"\nheron,It wades\n', ".csv"),
    )
    expect(field(page, "Words to hide")).to_have_value(
        "otter: It swims, and dives\nheron: It wades"
    )
    field(page, "Hidden message").fill("Hurrah")
    button(page, "Make it").click()
    field(page, "List").select_option("Clues")
    expect(page.locator("#bank li")).to_have_text(["It swims, and dives (5)", "It wades (5)"])
    field(page, "Format").select_option("SVG")
    sheet = download(page, "Download")[1].decode()
    assert (
        "It wades" in sheet and "heron" not in sheet and sheet.count("__") == 6 + len(WRITING_LINE)
    )
    button(page, "Show the key").click()
    expect(page.locator("#message")).to_have_text("Hurrah")


def test_a_book_on_the_page(visit, expect, save, run, tmp_path):
    page, table = visit("make"), save("Birds,Fish\nheron,trout\nrobin,salmon\n", ".csv")
    link(page, "Book").click()
    button(page, "Download PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("Open a table")
    open_file(page, "Open a table…", table)
    expect(page.locator("#make-book")).to_contain_text(table.name)
    field(page, "Trim size").fill("6x9")
    field(page, "Seed").fill("3")
    page.reload()
    run("generate", "book", table, "--paper", "6x9", "--seed", 3, "-o", tmp_path / "a.pdf")
    assert download(page, "Download PDF") == ("book.pdf", (tmp_path / "a.pdf").read_bytes())


def test_files_to_play_in_another_language(play, expect):
    page, made = play("grid", "forêt", "cœur", "--language", "fr", "--ignore-accents")
    expect(page.locator("#search-help")).to_contain_text("Trouve tous les mots.")
    drag(page, made["key"][1]["path"])
    expect(page.locator("#search-standing")).to_have_text("Trouvés : 1 sur 2")
    expect(page.locator("#bank .found")).to_have_text("cœur (trouvé)")
    page, made = play("board", "--language", "de", "--instructions", NASTY)
    expect(page.locator("main > .hint")).to_have_text(NASTY)
    expect(page.locator("#standing")).to_have_text("0 Wörter · noch 12 Buchstaben")


@needs_the_server
def test_a_language_and_the_parts_of_a_sheet_on_the_page(visit, expect, run, tmp_path):
    page = visit("make?words=niño,árbol&language=es&accents=1&avoid=sol&message=Sí&seed=1")
    expect(page.locator("#search-help")).to_contain_text("Encuentra todas las palabras.")
    expect(field(page, "Dots per inch")).to_have_count(0)
    field(page, "Format").select_option("png")
    page.get_by_text("Only the letters").first.click()
    field(page, "Dots per inch").fill("100")
    how = [
        "--language",
        "es",
        "--ignore-accents",
        "--message",
        "Sí",
        "--seed",
        "1",
        "--bare",
        "--dpi",
        "100",
    ]
    run("generate", "grid", "niño", "árbol", *how, "-o", tmp_path / "a.png")
    assert download(page, "Download")[1] == (tmp_path / "a.png").read_bytes()


def test_found_words_of_strands_can_be_told_apart(play):
    words = ["cello", "clarinet", "flute", "trombone", "trumpet", "violin"]
    page, made = play("strands", *words, "--spangram", "orchestra", **PHONE)
    for path in (paths := [made["spangramCoords"], *made["themeCoords"].values()]):
        for row, column in path:
            page.get_by_role("gridcell").nth(6 * row + column).tap()
    style = "(each, name) => each.map((one) => getComputedStyle(one).getPropertyValue(name))"
    bands = zip(paths, page.locator(".band").evaluate_all(style, "stroke"), strict=True)
    for (one, colour), (other, its_colour) in combinations(bands, 2):
        touches = any(abs(r - y) <= 1 >= abs(c - x) for r, c in one for y, x in other)
        assert colour != its_colour or not touches
    assert page.locator("li.spangram").evaluate_all(style, "color") == ["rgb(31, 35, 40)"]
    tint = page.get_by_role("grid").evaluate_all(style, "-webkit-tap-highlight-color")
    assert tint == ["rgba(0, 0, 0, 0)"]
