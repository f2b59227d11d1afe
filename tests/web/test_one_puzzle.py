"""The page holds one whole puzzle at a time, and never mixes or loses it."""

import json
import re

import pytest

from on_the_page import button, download, drop, field, in_address, link, open_file, paste

BOARD = "lme-iuf-wcb-oas"
PETS = "Pets\n\nC A T\nO X O\nD O G\n\nWords:\ncat\ndog\n"
PLAIN = "H,E,N\nO,X,O\nP,I,G\n"


def test_a_dropped_day_opens_as_a_game_and_spoils_nothing(visit, expect):
    page = visit("grids")
    answer = ["cows", "subfamilies"]
    day = {"sides": BOARD.split("-"), "dictionary": answer, "ourSolution": answer}
    drop(page, "day.json", json.dumps(day))
    expect(page.get_by_role("heading", name="LME · IUF · WCB · OAS")).to_be_visible()
    assert "subfamilies" not in page.content() + page.url


def test_a_pasted_square_and_a_paste_that_lacks_a_letter(visit, expect):
    page = visit()
    paste(field(page, "Top side, letter 1"), "lme-iu-wcb-oas")
    expect(field(page, "Right side, letter 3")).to_have_attribute("aria-invalid", "true")
    paste(field(page, "Top side, letter 1"), "LME\nOI\nAU\nSF\nWCB")
    expect(page.get_by_role("heading", name="LME · IUF · WCB · OAS")).to_be_visible()


@pytest.mark.parametrize("is_sent", [False, True])
def test_the_solver_s_fields_outlast_a_reload(is_sent, visit, expect):
    page = visit(f"solve?board={BOARD}")
    page.get_by_text("Conditions").click()
    typed = {"Number of words": "2", "Shortest word": "3", "Most letters in all": "30"}
    typed |= {
        "Start with": "cows",
        "Must use": "cows",
        "Must not use": "a",
        "Also count as words": "wob",
    }
    for label, text in typed.items():
        field(page, label).fill(text)
    field(page, "Best first").select_option("short")
    field(page, "Everyday words only").check()
    if is_sent:
        button(page, "Show answers").click()
    for leave in (
        page.reload,
        lambda: (link(page, "Play").click(), link(page, "Solve").click()),
        page.reload,
    ):
        leave()
        for label, text in (typed | {"Best first": "short"}).items():
            expect(field(page, label)).to_have_value(text)
        expect(field(page, "Everyday words only")).to_be_checked()


def test_a_dropped_grid_replaces_the_puzzle_and_keeps_the_settings(visit, expect):
    page = visit("grids?grid=cat/dog&moves=orthogonal&rule=boggle")
    field(page, "Words to find").fill("typed")
    drop(page, "pets.txt", PETS)
    expect(page.locator("#found h2")).to_have_text("Found 2 of 2 words")
    drop(page, "plain.csv", PLAIN)
    expect(page.locator("#found h2")).to_have_text(re.compile(r"^\d+ words$"))
    assert in_address(page).keys() == {"grid", "moves", "rule"}
    page.reload()
    button(page, "Put back what I had").click()
    expect(field(page, "Words to find")).to_have_value("cat\ndog")
    button(page, "Put back what I had").click()
    expect(field(page, "Words to find")).to_have_value("typed")
    expect(field(page, "Moves")).to_have_value("orthogonal")


def test_a_dropped_list_joins_the_words_to_find(visit, expect):
    page = visit("grids?grid=seax/oter/otte&find=sea&rule=boggle")
    drop(page, "list.txt", "sea otter\ncat\ndog\n")
    expect(field(page, "Words to find")).to_have_value("sea\nsea otter\ncat\ndog")
    field(page, "Grid").fill("seao/rett")
    button(page, "Find words").click()
    expect(page.locator("#found li")).to_have_text(["sea", "sea otter"])


def test_stopping_a_file_or_a_search_says_so(visit, expect):
    page = visit("grids")
    for route, start in [
        ("open", lambda: drop(page, "pets.txt", PETS)),
        ("grid", lambda: field(page, "Grid").fill("cat/dog")),
        ("find", lambda: button(page, "Find words").click()),
    ]:
        page.route(f"**/api/{route}", lambda _: None, times=1)
        start()
        button(page, "Stop").click()
        expect(page.get_by_text("You stopped this").last).to_be_in_viewport()


def test_a_game_tells_what_is_left(visit, expect):
    page = visit("grids?grid=pers/latg/sine/ters&game=word-hunt")
    expect(page.locator("#found li").first).to_contain_text("3800")
    expect(page.locator("#found .miniature")).to_have_count(120)
    page.goto("#/grids?grid=cat/dse&game=squaredle&exclude=cast,east&tally=1")
    expect(page.locator("[data-tally]")).to_contain_text("words of 4 letters")
    expect(page.locator("#found li")).to_have_count(0)


def test_what_is_typed_in_the_box_is_meant(visit, expect):
    page = visit("make")
    field(page, "Words to hide").fill("The Circle of Life\narea of a circle\nratio: as in 2:")
    button(page, "Make it").click()
    expect(page.locator("#search-standing")).to_have_text("0 of 3 found")
    field(page, "List").select_option("clues")
    expect(page.locator("#bank li").last).to_contain_text("as in 2:")


def test_a_table_that_is_dropped_on_make_is_shown_with_its_clues(visit, expect):
    page = visit("make")
    drop(page, "t.csv", "Word,Clue,Spanish\ncat,It purrs,gato\ndog,It barks,perro\n")
    expect(page.locator("#make td")).to_have_text(["cat", "It purrs", "dog", "It barks"])
    field(page, "Column of clues").select_option("3. Spanish")
    expect(field(page, "Words to hide")).to_have_value("cat: gato\ndog: perro")
    button(page, "Make it").click()
    expect(page.locator("#bank li").first).to_contain_text("gato")
    field(page, "List").select_option("words")
    download(page, "Download PDF")
    expect(page.locator("#make .stack > .notes")).to_have_text(
        "The list has clues, which are left out"
    )


def test_a_book_s_columns_are_chosen_before_it_is_made(visit, expect):
    page = visit("make-book")
    drop(page, "t.csv", "Week,Word\nOne,cat\nOne,dog\nTwo,emu\n")
    expect(page.get_by_role("alert")).to_contain_text("no themes found")
    field(page, "Column of themes").select_option("1. Week")
    page.reload()
    expect(page.locator("#make-book td")).to_have_text(["One", "cat, dog", "Two", "emu"])
    assert download(page, "Download PDF")[1].startswith(b"%PDF")


def test_a_saved_board_of_any_shape_opens_and_a_faulty_one_is_told(visit, expect, save):
    page = visit()
    open_file(page, "Open a saved file…", save("ab\ncd\nea\n"))
    expect(page.get_by_role("alert")).to_contain_text("line 3")
    open_file(page, "Open a saved file…", save("ab\ncd\nef\n"))
    expect(page.get_by_role("heading", name="AB · CD · EF")).to_be_visible()


def test_a_draft_that_an_earlier_release_kept(visit, expect):
    page, base = visit("graphs"), {"words": "", "level": "medium"}
    kept = {"subject": "", "base": base, "values": base | {"words": "otter"}}
    page.evaluate("text => sessionStorage.setItem('make', text)", json.dumps(kept))
    page.reload()
    link(page, "Make").click()
    expect(field(page, "Words to hide")).to_have_value("otter")
