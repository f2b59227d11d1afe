"""One finger, a small screen, and large text."""

import json

from on_the_page import PHONE, button, centre, field, swipe

BOARD = "lme-iuf-wcb-oas"
SCIENCE = (
    "photosynthesis,chromosome,mitochondria,evaporation,condensation,thermometer,precipitation,"
    "electromagnetism,biodiversity,acceleration,hypothesis,microscope,atmosphere,vertebrate,"
    "metamorphosis,decomposition,respiration,constellation,temperature,crystallization"
)


def test_one_finger_plays_a_large_grid(visit, expect, run):
    page = visit(f"make?words={SCIENCE}&shape=heart&seed=1", **PHONE)
    made = json.loads(
        run("generate", "grid", SCIENCE, "--shape", "heart", "--seed", 1, "--json").out
    )
    holder = page.locator("#search-grid")
    expect(page.get_by_text("slide it with one finger")).to_be_visible()
    assert holder.evaluate("e => e.scrollHeight <= e.clientHeight + 1")
    cell = page.get_by_role("gridcell").first
    assert cell.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 14
    assert page.locator("#bank li").evaluate_all("all => all.every(e => e.offsetHeight < 35)")

    middle = len(made["grid"]) // 2
    before = holder.evaluate("e => e.scrollLeft")
    swipe(page, [f"r{middle}c{middle + n}" for n in (3, 2, 0, -3)])
    page.wait_for_function("([e, x]) => e.scrollLeft > x", arg=[holder.element_handle(), before])
    page.reload()  # This ends the glide, during which a tap would only stop it.
    for entry in made["key"][:4]:
        for end in (entry["path"][0], entry["path"][-1]):
            page.touchscreen.tap(*centre(page, end))
    expect(page.locator("#search-standing")).to_have_text("4 of 20 found")


def test_a_drag_snaps_to_its_line_and_a_miss_shows(visit, expect, run):
    page = visit("make?words=hippopotamus&rows=12&level=easy&seed=2", **PHONE)
    made = run(
        "generate", "grid", "hippopotamus", "--size", 12, "--level", "easy", "--seed", 2, "--json"
    )
    path = json.loads(made.out)["key"][0]["path"]
    swipe(page, [path[0], path[2], path[4]])
    expect(page.locator(".band.miss")).to_have_count(1)
    (r0, c0), (r, c) = (map(int, cell[1:].split("c")) for cell in (path[0], path[-1]))
    aside = f"r{r + (1 if r < 12 else -1)}c{c}" if r == r0 else f"r{r}c{c + (1 if c0 < 12 else -1)}"
    swipe(page, [path[0], path[3], aside])
    expect(page.locator("#search-standing")).to_have_text("You found them all!")


def test_a_refusal_moves_nothing_and_a_hint_comes_into_view(visit, expect):
    page = visit(f"play?board={BOARD}", **PHONE)
    expect(page.locator("#play-board button")).to_have_count(12)
    board, enter = page.locator("#play-board").bounding_box(), button(page, "Enter").bounding_box()
    field(page, "Your word").fill("liwo")
    button(page, "Enter").tap()
    accept = button(page, "It is a word: play it").bounding_box()
    assert page.locator("#play-board").bounding_box() == board
    assert (
        accept["x"] + accept["width"] < enter["x"] and accept["y"] + accept["height"] < board["y"]
    )
    button(page, "Hint").tap()
    expect(page.locator("#hints")).to_be_in_viewport(ratio=1)


def test_large_text_does_not_widen_the_page(visit, expect):
    page = visit(**PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for route, shown in [
        ("", ".square"),
        (f"play?board={BOARD}&words=cows&accept=liwomucaefbs", "#chain li"),
        (f"solve?board={BOARD}&show=1&length=3", "#answers li"),
        ("grids?grid=pers/latg/sine/ters&moves=king", "#found li"),
        (f"make?words={SCIENCE}&seed=1", "#bank li"),
        ("make-board?seed=1", "#made-board .letter"),
        (f"graphs?board={BOARD}", ".picture svg"),
    ]:
        page.goto(f"#/{route}")
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, route
