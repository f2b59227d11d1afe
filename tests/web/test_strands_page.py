from on_the_page import (
    PHONE,
    button,
    centre,
    download,
    drag,
    error_beside,
    field,
    in_address,
    open_file,
    swipe,
)
from strands_days import THEMES, day_json, laid
from wordwalk import generate_strands

ROWS, PLACES = laid(THEMES[0])
CELLS = {word: [f"r{r + 1}c{c + 1}" for r, c in cells] for word, cells in PLACES.items()}


def test_marking_hints_and_the_answer(visit, expect):
    page = visit("strands")
    field(page, "Letters").first.fill("\n".join(ROWS))
    button(page, "Open it").click()
    expect(error_beside(page, "Number of words, with the spangram")).to_be_visible()
    field(page, "Number of words, with the spangram").fill("7")
    button(page, "Open it").click()
    drag(page, CELLS["cello"])
    expect(page.locator("#strands-facts")).to_have_text("1 of 7 words found")
    field(page, "A word that you tried").fill("zebra")
    button(page, "The game took it").click()
    expect(error_beside(page, "A word that you tried")).to_contain_text("not in the grid")
    page.reload()
    button(page, "Hint").click()
    expect(page.locator("#strands-told p")).to_have_count(1)
    expect(page.locator("#strands-notes")).to_contain_text("a guess")
    button(page, "Reveal the answer").click()
    expect(page.locator("#strands-answer li").first).to_have_text("orchestra")
    assert download(page, "Download the picture")[1].startswith(b"\x89PNG")
    button(page, "Found: cello; remove").click()
    expect(page.locator("#strands-facts")).to_have_text("0 of 7 words found")
    expect(page.locator("#strands-answer li")).to_have_count(0)


def test_a_saved_day_on_a_phone_shows_no_spoiler(visit, expect, save):
    page = visit("strands", **PHONE)
    open_file(page, "Open a file…", save(day_json(), ".json"))
    expect(page.locator("#strands-facts")).to_have_text("Play on · 0 of 7 words found")
    for cell in CELLS["cello"]:
        page.touchscreen.tap(*centre(page, cell))
    button(page, "The game took it").click()
    expect(page.locator("#strands-facts")).to_contain_text("1 of 7")
    for name, lines in [("Hint", 1), ("Tell me more", 2), ("Tell me more", 3)]:
        button(page, name).click()
        expect(page.locator("#strands-told p")).to_have_count(lines)
    assert (
        "clarinet" not in page.content().lower() + page.locator("#strands textarea").input_value()
    )
    button(page, "Tell me more").click()
    expect(page.locator("#strands-told")).to_contain_text("CLARINET")


LETTERS = "ttiral/rentec/ombulf/enompo/avruel/ritntl/tolice/sehcro"


def try_word(page, word):
    field(page, "A word that you tried").fill(word)
    button(page, "The game took it").click()


def test_a_typed_word_takes_the_path_that_fits_the_answer(visit, expect):
    page = visit(f"strands?grid={LETTERS}&count=7")
    try_word(page, "clarinet")
    expect(page.locator("#strands-facts")).to_have_text("1 of 7 words found")
    assert page.locator("#strands-grid .band path").first.get_attribute("d").endswith("L2 1h0")


def test_only_theme_words_count(visit, expect):
    page, facts = visit(f"strands?grid={LETTERS}&count=7&found=cello.r7c5"), "#strands-facts"
    try_word(page, "net")
    expect(error_beside(page, "A word that you tried")).to_contain_text("too short")
    field(page, "A word that you tried").fill("rent")
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "The game took it").click()
    expect(page.locator("#strands-words")).to_contain_text("rent: likely no theme word")
    expect(page.locator(facts)).to_have_text("1 of 7 words found")
    button(page, "The game made rent a theme word").click()
    expect(page.locator(facts)).to_have_text("2 of 7 words found")
    page.goto(f"#/strands?grid={LETTERS}&count=7&found=cello,cell")
    expect(page.locator("#strands-words")).to_contain_text("cell: no room")
    for cell in ("r1c1", "r2c1", "r8c6", "r8c5"):
        page.mouse.click(*centre(page, cell))
    expect(field(page, "A word that you tried")).to_have_value("or")


def test_a_stroke_up_the_board_scrolls_and_records_nothing(visit, expect):
    page = visit(f"strands?grid={LETTERS}&count=7", **PHONE)
    swipe(page, ["r6c2", "r5c2", "r4c2", "r3c2", "r2c2"])
    before = page.evaluate("scrollY")
    page.wait_for_function(f"() => scrollY > {before}")
    assert "tried" not in in_address(page) and not page.locator("#strands-words li").count()


def test_a_correction_keeps_the_words_and_a_new_puzzle_does_not(visit, expect):
    page = visit(f"strands?grid={LETTERS.replace('v', 'w')}&count=7&found=cello")
    for letters, found in (LETTERS.replace("/", ""), 1), ("/".join(laid(THEMES[1])[0]), 0):
        expect(page.locator("#strands-facts")).to_be_visible()
        page.get_by_text("The puzzle", exact=True).click()
        field(page, "Letters").first.fill(letters)
        button(page, "Open it").click()
        expect(page.locator("#strands details")).not_to_have_attribute("open", "")
        expect(page.get_by_role("row")).to_have_count(8)
        expect(page.locator("#strands-facts")).to_have_text(f"{found} of 7 words found")


def test_today_again_keeps_the_words(visit, expect):
    page = visit("graphs")
    day = {"rows": [[*row] for row in ROWS], "date": "2025-01-02", "count": 7, "notes": []}

    def stand_in(route):
        themes = [["cello", CELLS["cello"]]] if "cello" in route.request.post_data else []
        route.fulfill(json=day | {"themes": themes, "others": []})

    page.route("**/api/strands", stand_in)
    page.goto("#/strands?grid=2025-01-02&tried=cello")
    expect(page.locator("#strands-facts")).to_contain_text("1 of 7")
    page.get_by_text("The puzzle", exact=True).click()
    button(page, "Today").click()
    expect(page.locator("#strands details")).not_to_have_attribute("open", "")
    expect(page.locator("#strands-facts")).to_contain_text("1 of 7")


def test_a_board_is_made_and_played_to_its_end_by_touch(visit, expect):
    page, words = visit("make-strands", **PHONE), ["pear", "lemon"]
    field(page, "Spangram").fill("fruit bowl")
    field(page, "The other words").fill("\n".join(words))
    expect(page.locator("#letters-so-far")).to_have_text("18 letters, of 48")
    button(page, "Make it").click()
    expect(error_beside(page, "The other words")).to_contain_text("choose the size 6x3")
    field(page, "Rows").fill("6")
    field(page, "Columns").fill("3")
    button(page, "Make it").click()
    assert download(page, "Download PDF")[1].startswith(b"%PDF")
    made = generate_strands(words, "fruit bowl", size=(6, 3), seed=int(in_address(page)["seed"]))
    button(page, "Play it").click()
    button(page, "Spangram hint").click()
    expect(page.locator("#strands-told")).to_have_text("The spangram has 9 letters")
    for number, path in enumerate(made.paths, 1):
        page.locator("#strands-grid").evaluate("grid => grid.scrollIntoView()")
        swipe(page, list(map(str, path)))
        expect(page.locator("#strands-facts")).to_have_text(f"{number} of 3 words found")
