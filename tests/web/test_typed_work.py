"""Tabs, Back, reload and errors leave typed work alone."""

import pytest

from on_the_page import button, field, in_address, link, open_file, paste

BOARD = "lme-iuf-wcb-oas"


def test_a_list_and_its_title(visit, expect):
    page = visit("make")
    words = field(page, "Words to hide")
    words.fill("otter\nheron")
    field(page, "Hard").check()
    for leave in (
        lambda: (
            link(page, "Board").click(),
            field(page, "Sides").wait_for(),
            link(page, "Word search").click(),
        ),
        lambda: (link(page, "Grids").click(), page.go_back()),
        page.reload,
    ):
        leave()
        expect(words).to_have_value("otter\nheron")
        expect(field(page, "Hard")).to_be_checked()
    button(page, "Make it").click()
    field(page, "Title").fill("Rivers")
    words.fill("otter\nheron\nvole")
    page.reload()
    expect(page.locator("#bank li")).to_have_text(["heron", "otter"])
    expect(field(page, "Title")).to_have_value("Rivers")
    expect(page.get_by_text("This puzzle is from before your changes")).to_be_visible()
    page.go_back()
    expect(words).to_have_value("otter\nheron\nvole")


def test_back_shows_the_earlier_order(visit, expect):
    page = visit("make?words=otter,heron&seed=1")
    field(page, "Words to hide").fill("vole,mink")
    button(page, "Make it").click()
    expect(page.locator("#bank li")).to_have_text(["mink", "vole"])
    page.go_back()
    expect(field(page, "Words to hide")).to_have_value("otter,heron")
    expect(page.locator("#make [data-stale]")).to_be_hidden()


def test_a_grid_that_was_not_searched(visit, expect):
    page = visit("grids")
    field(page, "Grid").fill("cat/dog")
    field(page, "Words to find").fill("cot")
    link(page, "Make").click()
    link(page, "Grids").click()
    expect(page.get_by_role("cell")).to_have_count(6)
    button(page, "Try an example").click()
    expect(page.get_by_role("cell")).to_have_count(16)
    button(page, "Put back what I had").click()
    expect(field(page, "Grid")).to_have_value("cat/dog")
    expect(field(page, "Words to find")).to_have_value("cot")


def test_the_settings_of_graphs_and_the_conditions_of_solve(visit, expect):
    page = visit(f"solve?board={BOARD}")
    page.get_by_text("Conditions").click()
    field(page, "Must use").fill("cows")
    button(page, "Show answers").click()
    link(page, "Graphs").click()
    field(page, "Its words").check()
    link(page, "Letter Boxed").click()
    link(page, "Play").click()
    field(page, "Your word").fill("blow")
    link(page, "Solve").click()
    expect(field(page, "Must use")).to_have_value("cows")
    expect(page.locator("#answers")).to_be_hidden()
    link(page, "Play").click()
    expect(field(page, "Your word")).to_have_value("blow")
    link(page, "Graphs").click()
    expect(field(page, "Its words")).to_be_checked()
    page.goto("#/solve?board=rok-edn-lci-wfa")
    expect(page.locator("[name=include]")).to_have_value("")


@pytest.mark.parametrize(
    ("text", "marked", "advice"),
    [("LME IUF WCB OAU", 2, "change one"), ("LMEIUFWCBOA", 1, "needs a")],
)
def test_a_pasted_board_that_is_refused(text, marked, advice, visit, expect):
    page = visit()
    paste(field(page, "Top side, letter 1"), text)
    expect(page.get_by_role("alert")).to_contain_text(advice)
    expect(page.locator(".square [aria-invalid]")).to_have_count(marked)
    expect(field(page, "Left side, letter 2")).to_have_value("A")
    field(page, "Left side, letter 3").fill("S")
    expect(page.locator("#chooser .error, .square [aria-invalid]")).to_have_count(0)
    button(page, "Play").click()
    expect(page.get_by_role("heading", name="LME · IUF · WCB · OAS")).to_be_visible()


def test_a_game_outlives_a_missing_list(visit, expect, save):
    page = visit(f"play?board={BOARD}&words=cows&list=0-mine.txt")
    expect(page.get_by_role("alert")).to_contain_text("no longer has mine.txt")
    open_file(page, "Open a list…", save("cows\nsubfamilies"))
    expect(page.locator("#chooser [data-file]")).to_contain_text("2 words")
    assert in_address(page)["words"] == "cows"
    button(page, "Open sides").click()
    expect(page.locator("#chain li")).to_have_text(["cows"])
