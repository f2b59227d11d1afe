"""What affects a result is on show. A result is current or marked, and a download is the result."""

import json
import re

import pytest

from on_the_page import button, download, error_beside, field, in_address, link, open_file

BOARD = "lme-iuf-wcb-oas"
PETS = "Pets\n\nC A T\nO X O\nD O G\n\nWords:\ncat\ndog\nemu\n"
FARM = "Farm\n\nH E N\nO X O\nP I G\n\nWords:\nhen\npig\n"


@pytest.mark.parametrize("undo", ["Hints avoid: cows. Remove", "Restart"])
def test_a_banned_word_is_on_show_and_can_be_let_back(undo, visit, expect):
    page = visit(f"play?board={BOARD}")
    for name in ("Hint", "Next hint", "Next hint", "Show the word", "Suggest another word"):
        before = page.locator("#hint-lines").text_content()
        button(page, name).click()
        expect(page.locator("#hint-lines")).not_to_have_text(before)
        expect(field(page, "Your word")).to_be_focused()
    expect(page.locator("#hints")).not_to_contain_text("21 ways")
    button(page, undo).click()
    expect(page.locator("#extras li")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator("#hints")).to_contain_text("21 ways")


def test_an_accepted_word_goes_with_undo(visit, expect):
    page = visit(f"play?board={BOARD}")
    field(page, "Your word").fill("liwomucaefbs")
    button(page, "Enter").click()
    button(page, "It is a word: play it").click()
    expect(page.locator("#review")).to_contain_text("built-in word list and your own words")
    expect(page.locator("#extras")).to_contain_text("liwomucaefbs")
    button(page, "Undo").click()
    expect(page.locator("#extras li")).to_have_count(0)
    assert in_address(page) == {"board": BOARD}


def test_a_second_enter_plays_nothing(visit, expect):
    page, asked = visit(f"play?board={BOARD}&words=cows"), []
    expect(field(page, "Your word")).to_have_value("s")
    page.on("request", asked.append)
    button(page, "Enter").click()
    assert (asked, field(page, "Your word").input_value()) == ([], "s")


def test_a_changed_form_marks_its_result(visit, expect, save):
    page = visit("graphs?kind=grid&grid=ab/cd")
    expect(page.locator("#graph-facts")).to_have_text("4 nodes and 6 edges")
    field(page, "Moves").fill("e")
    expect(page.get_by_text("This graph is from before your changes")).to_be_visible()
    expect(button(page, "PNG")).to_be_hidden()
    button(page, "Undo the changes").click()
    expect(button(page, "PNG")).to_be_visible()
    page.goto(f"#/graphs?kind=words&board={BOARD}")
    page.locator("#graphs summary").click()
    open_file(page, "Open a list…", save("cows"))
    expect(page.locator("#graph-facts")).to_have_text("12 nodes and 1 edge")
    page.goto("#/grids?grid=cat/dog&find=cat&moves=e")
    expect(page.locator("#found h2")).to_be_visible()
    field(page, "Moves").fill("s")
    expect(page.get_by_text("These words are from before your changes")).to_be_visible()


@pytest.mark.parametrize(
    ("route", "held", "again"),
    [
        (f"play?board={BOARD}&words=cows,subfamilies", "review", "Compare it again"),
        (f"play?board={BOARD}", "game", "Open sides"),
        ("make?words=otter&seed=1", "make/grid", "Make it"),
    ],
)
def test_stopping_says_so_and_offers_another_try(route, held, again, visit, expect):
    page = visit("graphs")
    page.route(f"**/api/{held}", lambda _: None, times=1)
    page.goto(f"#/{route}")
    button(page, "Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("You stopped this")
    expect(page.get_by_text("Comparing")).to_have_count(0)
    button(page, again).click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_word_search_is_searched_for_its_own_words(visit, expect):
    page, bands = visit("grids"), "#grid-view .band"
    field(page, "Grid").fill(PETS)
    button(page, "Find words").click()
    expect(page.locator("[data-missing]")).to_have_text("Not there under the straight rule: emu.")
    assert download(page, "Download the picture")[1].startswith(b"\x89PNG")
    button(page, "dog").click()
    expect(page.locator(bands)).to_have_count(1)
    button(page, "Show all the words").click()
    expect(page.locator(bands)).to_have_count(2)
    link(page, "Graphs").click()
    expect(page.locator("#graphs .stack > .notes")).to_contain_text("not drawn: 'emu'")
    expect(page.locator(".picture")).to_contain_text("DOG")
    link(page, "Grids").click()
    expect(page.locator("#found")).to_be_visible()
    expect(page.locator(bands)).to_have_count(2)
    field(page, "Grid").fill(FARM)
    button(page, "Find words").click()
    expect(page.locator("#found li")).to_have_text(["hen", "pig"])
    field(page, "Grid").fill("cat/dog")
    expect(field(page, "Words to find")).to_have_value("")


def test_the_words_to_find_come_from_a_file(visit, expect, save):
    page = visit("grids")
    field(page, "Grid").fill("cat/dog")
    open_file(page, "Open words to find…", save("Word\ncat\nemu"))
    expect(field(page, "Words to find")).to_have_value("cat\nemu")
    button(page, "Find words").click()
    expect(page.locator("#found h2")).to_have_text("Found 1 of 2 words")


def test_a_download_is_the_puzzle_on_the_screen(visit, expect):
    """The reply is swapped for another seed's, which making it again would not give."""

    def another(route):
        route.fulfill(response=route.fetch(post_data=route.request.post_data + "7"))

    page = visit("graphs")
    page.route(re.compile("/api/make/(grid|board)$"), another)
    page.goto("#/make?words=otter,polar bear&seed=1")
    field(page, "Format").select_option("json")
    saved = json.loads(download(page, "Download")[1])
    assert saved["grid"] == page.get_by_role("row").all_text_contents() and saved["seed"] == 17
    page.goto("#/make-board?theme=snowflake&seed=1")
    expect(page.locator("#made-facts")).to_be_visible()
    field(page, "Format").select_option("txt")
    sides = download(page, "Download")[1].decode().split()
    expect(page.locator("#made-facts")).to_contain_text("-".join(sides))


@pytest.mark.parametrize("every_edge", [True, False])
def test_a_graph_s_file_is_its_picture(every_edge, visit, expect):
    page = visit("graphs?kind=grid&grid=abc/def&moves=e&wrap=1")
    field(page, "Show every edge").set_checked(every_edge)
    expect(page.locator(".picture polygon")).to_have_count(8 if every_edge else 0)
    shown = page.locator(".picture svg > *").count()
    assert download(page, "SVG")[1].count(b"\n<") - 1 == shown


def test_an_error_marks_its_own_field(visit, expect):
    page = visit("make-board")
    field(page, "Word to build around").fill("snow")
    field(page, "Sides").fill("2")
    button(page, "Make it").click()
    expect(field(page, "Sides")).to_have_attribute("aria-invalid", "true")
    page.goto("#/make?words=otter&seed=1")
    field(page, "Title").fill("Otters" * 60)
    button(page, "Download PDF").click()
    expect(error_beside(page, "Title")).to_contain_text("up to 300")
    page.goto("#/play")
    refusal = {"error": {"message": "cannot get the puzzle", "field": "board"}, "notes": []}
    page.route("**/api/game", lambda route: route.fulfill(json=refusal))
    button(page, "Today").click()
    expect(page.locator("#days .error")).to_be_visible()
    expect(page.locator("#chooser [aria-invalid]")).to_have_count(0)
