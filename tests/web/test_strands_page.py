from on_the_page import PHONE, button, centre, download, drag, error_beside, field, open_file
from strands_days import THEMES, day_json, laid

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
