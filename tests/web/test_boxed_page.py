import re

import pytest

from on_the_page import (
    PHONE,
    button,
    error_beside,
    field,
    in_address,
    link,
    needs_the_server,
    open_file,
    paste,
)
from stand_in import DATE, puzzle_json

BOARD = "rok-edn-lci-wfa"
NAME = "ROK · EDN · LCI · WFA"


def letter(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}, "))


def test_a_whole_game_by_keyboard(visit, expect):
    page = visit()
    field(page, "Top side, letter 1").focus()
    page.keyboard.type("rok-edx")
    page.keyboard.press("Backspace")
    page.keyboard.type("n lciWFA\n")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    page.keyboard.type("flan\n")
    expect(field(page, "Your word")).to_have_value("n")
    page.keyboard.type("now\nwreck\nkid\n")  # With first letters, and without waiting.
    expect(page.get_by_role("heading", name="Solved!")).to_be_focused()
    expect(page.locator("#review")).to_contain_text("You took 4 words and 15 letters.")
    assert in_address(page) == {"board": BOARD, "words": "flan,now,wreck,kid"}
    assert "best answer:" not in page.content()
    button(page, "Show the best answer").click()
    expect(page.locator("#review")).to_contain_text("The best answer: ")


def test_touch_draws_the_word_and_dims_what_is_illegal(visit, expect):
    page = visit(f"play?board={BOARD}", **PHONE)
    for name in "FLA":
        letter(page, name).tap()
    expect(page.locator("#play-board .draft .step")).to_have_count(2)
    expect(page.locator("#play-board [aria-disabled=true]")).to_have_text(["W", "F", "A"])
    letter(page, "W").tap(force=True)
    expect(page.get_by_role("alert")).to_have_text(
        "W cannot follow A: pick a letter from another side"
    )
    letter(page, "N").tap()
    expect(field(page, "Your word")).to_have_value("flan")
    expect(field(page, "Your word")).not_to_be_focused()
    button(page, "Enter").tap()
    expect(letter(page, "F")).to_have_accessible_name("F, left side, used")
    button(page, "Delete a letter").tap()
    expect(field(page, "Your word")).to_have_value("flan")
    expect(page.locator("#chain li")).to_have_count(0)


def test_reload_back_and_undo(visit, expect):
    page = visit(f"play?board={BOARD}&words=flan")
    chain = page.locator("#chain li")
    field(page, "Your word").fill("now")
    button(page, "Enter").click()
    expect(chain).to_have_text(["flan", "now"])
    page.reload()
    expect(chain).to_have_text(["flan", "now"])
    page.go_back()
    expect(chain).to_have_text(["flan"])
    link(page, "Grids").click()
    link(page, "Letter Boxed").click()
    button(page, "Undo").click()
    expect(chain).to_have_count(0)
    assert in_address(page) == {"board": BOARD}


def test_a_refused_word_stays_and_can_be_accepted(visit, expect):
    page = visit(f"play?board={BOARD}")
    word, accept = field(page, "Your word"), button(page, "It is a word: play it")
    word.fill("rock")
    word.press("Enter")
    expect(error_beside(page, "Your word")).to_contain_text("from 'r' to 'o', which are on one")
    expect(word).to_have_value("rock")
    expect(accept).to_be_hidden()
    word.fill("flanik")
    word.press("Enter")
    accept.click()
    expect(page.locator("#chain li")).to_have_text(["flanik"])
    page.reload()
    expect(word).to_have_value("k")


@needs_the_server
def test_hints_go_a_step_at_a_time(visit, expect):
    page = visit(f"play?board={DATE}")
    expect(page.locator("#board-facts")).to_contain_text(f"{DATE} · Par 4 words")
    steps = [("Hint", "2 more words"), ("Next hint", "f_____ (6)"), ("Next hint", "fer...")]
    for name, shown in steps:
        button(page, name).click()
        expect(page.locator("#hints")).to_contain_text(shown)
        assert "ferial" not in page.content()
    button(page, "Show the word").click()
    expect(page.locator("#hints")).to_contain_text("Next: ferial")
    button(page, "Suggest another word").click()
    expect(page.get_by_role("alert")).to_contain_text("No playable word has a")


@needs_the_server
def test_today_is_kept_as_its_date(visit, expect):
    page = visit()
    button(page, "Today").click()
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", in_address(page)["board"])
    link(page, "Change board").click()
    field(page, "Another day").fill(DATE)
    button(page, "Open day").click()
    expect(page.locator("#board-facts")).to_contain_text(DATE)


@pytest.mark.parametrize("text", ["ROK EDN LCI WFA", "rok\nedn\nlci\nwfa", puzzle_json().decode()])
def test_pasting_into_the_square(text, visit, expect):
    page = visit()
    paste(field(page, "Top side, letter 1"), text)
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()


def test_a_bad_board_is_explained_and_kept(visit, expect):
    page = visit("play?board=abc-def-gha")
    expect(error_beside(page, "Sides")).to_have_text("Board: the letter 'a' appears twice")
    expect(field(page, "Sides")).to_have_value("abc-def-gha")
    button(page, "Play").click()
    expect(page.locator("#square-form .error")).to_have_text("Each circle needs a letter")


def test_a_new_board(visit, expect):
    page = visit()
    button(page, "New board").click()
    expect(page.locator("#play-board button")).to_have_count(12)
    assert list(in_address(page)) == ["board"]


def test_a_saved_file_outlives_the_server(visit, expect, serving, save):
    def visit_briefly(*route, at):
        # Chromium fetches the icon again when the address changes, perhaps as the server stops.
        page = visit(*route, at=at)
        icon = page.request.get("/static/icon.svg").body()
        page.route("**/icon.svg", lambda r: r.fulfill(body=icon, content_type="image/svg+xml"))
        return page

    with serving("--port", 0) as first:
        page = visit_briefly(at=first.address)
        open_file(page, "Open a saved file…", save(puzzle_json(), ".json"))
        expect(page.locator("#board-facts")).to_contain_text("Its own word list")
    with serving("--port", first.address.split(":")[2].strip("/")):
        page.reload()
        expect(page.locator("#board-facts")).to_contain_text("Its own word list")
    with serving("--port", 0) as elsewhere:
        other = visit_briefly(page.url.partition("#/")[2], at=elsewhere.address)
        expect(other.get_by_role("alert")).to_contain_text("no longer has file0.json")
        expect(field(other, "Sides")).to_have_value(BOARD)


def test_another_language(visit, expect, save):
    page = visit()
    open_file(page, "Open a list…", save("ñandú\nuva\n"))
    expect(page.locator("#chooser [data-file]")).to_contain_text("2 words")
    field(page, "Ignore accents").check()
    field(page, "Sides").fill("ñv-a-nu-d")
    button(page, "Open sides").click()
    field(page, "Your word").fill("ñandu uva")
    button(page, "Enter").click()
    expect(page.locator("#chain li")).to_have_text(["ñandú", "uva"])
    expect(page.locator("#review")).to_contain_text("It is the only 2-word answer.")


def test_the_solver_agrees_with_the_command(visit, expect, run):
    page = visit(f"play?board={BOARD}")
    link(page, "Solve").click()
    expect(button(page, "Show answers")).to_be_visible()
    answers = page.locator("#answers .words")
    expect(answers).to_have_count(0)
    button(page, "Show answers").click()
    expect(page.locator("#answers")).to_contain_text("Proven shortest with the built-in word list")

    page.get_by_text("Conditions").click()
    field(page, "Number of words").fill("5")
    field(page, "Start with").fill("flan")
    field(page, "Must not use").fill("now")
    field(page, "Best first").select_option("short")
    field(page, "Everyday words only").check()
    button(page, "Show answers").click()
    solve = f"solve {BOARD} --words 5 --start flan --exclude now --sort short --everyday".split()
    expect(answers).to_have_text(run(*solve, "--limit", 20).lines)
    count = int(run(*solve, "--count").out)
    expect(page.locator("#answers h2")).to_have_text(f"{count:,} answers of 5 words")

    button(page, "Show more").click()
    expect(answers).to_have_count(100)
    page.keyboard.press("ArrowDown")
    chosen = run(*solve, "--limit", 22).lines[-1]
    page.reload()
    expect(page.locator("#answers [aria-pressed=true] .words")).to_have_text(chosen)
    steps = sum(len(word) - 1 for word in chosen.split())
    expect(page.locator("#solve-board .step")).to_have_count(steps)


def test_the_solver_says_why_not(visit, expect):
    page = visit(f"solve?board={BOARD}&length=1&show=1")
    expect(page.get_by_role("alert")).to_contain_text("No chain of exactly 1 word")
    expect(page.get_by_role("alert")).to_contain_text("That is with the built-in word list")
    field(page, "Number of words").fill("many")
    button(page, "Show answers").click()
    expect(error_beside(page, "Number of words")).to_contain_text("whole number")
    expect(field(page, "Number of words")).to_have_value("many")
