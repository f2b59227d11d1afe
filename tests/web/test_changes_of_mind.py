"""A puzzle is one value and the settings another. The screen and its downloads show only those."""

from random import Random

import openpyxl
import pytest

from on_the_page import PHONE, button, download, drop, field, in_address, link, open_file
from strands_days import THEMES, laid

PETS = "C A T\nO X O\nD O G\n\nWords:\ncat\ndog\n"
FARM = "H E N\nO X O\nP I G\n\nWords:\nhen\npig\n"
PLAIN = "C,A,T\nD,S,E\nX,Y,Z\n"
FIVE = "C A X X X\nX T X X X\nD O G X X\nX X X X X\nX X X X X\n\nWords:\ncat\ndog\n"
ROWS = laid(THEMES[0])[0]


def test_any_run_of_changes_ends_as_its_puzzle_and_settings_opened_afresh(visit, expect):
    random, page = Random(1), visit("grids?grid=cat/dse")

    def choose_a_game():
        field(page, "Game").select_option(game := random.choice(["", "squaredle", "word-hunt"]))
        return game

    def dropping(name, text):
        def step():
            drop(page, name, text)
            expect(field(page, "Grid")).to_have_value(text)

        return step

    def go_back():
        if page.evaluate("navigation.canGoBack"):
            page.go_back()
            page.reload()

    steps = [
        *(dropping(f"{n}.txt", text) for n, text in enumerate([PETS, FARM, PLAIN])),
        lambda: field(page, "Words to find").fill(random.choice(["", "cat", "hen, sat"])),
        lambda: field(page, "Grid").fill(random.choice(["cat/dse", "hen/sat"])),
        page.reload,
        choose_a_game,
        go_back,
    ]
    game = ""
    for _ in range(3):
        for step in random.sample(steps, len(steps)):
            step()
            if step in (choose_a_game, go_back):
                game = field(page, "Game").input_value()
            expect(field(page, "Game")).to_have_value(game)
        button(page, "Find words").click()
        fresh = visit(page.url.partition("#/")[2])
        expect(fresh.locator("#found")).to_be_visible()
        expect(page.locator("#found")).to_have_text(fresh.locator("#found").text_content())
        assert download(page, "Download the picture") == download(fresh, "Download the picture")


def test_an_opened_grid_spoils_nothing_and_hidden_words_have_no_effect(visit, expect):
    page = visit("grids?grid=hen/pig&game=squaredle&tally=1&exclude=nine")
    expect(page.locator("#grid-notes")).to_contain_text("'nine', but the grid lacks that")
    drop(page, "a.csv", PLAIN)
    expect(field(page, "Words that you have found")).to_have_value("")
    expect(page.locator("[data-tally]")).to_contain_text("words of 4 letters")
    expect(page.locator("#found li")).to_have_count(0)
    assert page.locator("#found h2").inner_text().endswith(" words left")
    field(page, "Words that you have found").fill("cast")
    field(page, "Game").select_option("")
    expect(page.locator("#found li").get_by_text("cast", exact=True)).to_be_visible()


def test_cutting_a_grid_and_pasting_it_back_loses_nothing(visit, expect):
    page = visit("grids")
    drop(page, "a.txt", PETS)
    expect(page.locator("#found h2")).to_have_text("Found 2 of 2 words")
    field(page, "Grid").fill("")
    field(page, "Grid").fill(PETS)
    expect(field(page, "Words to find")).to_have_value("cat\ndog")
    button(page, "New puzzle").click()
    expect(field(page, "Words to find")).to_have_value("")


@pytest.mark.parametrize("together", [False, True])
def test_a_list_waits_for_its_grid(together, visit, expect):
    page, words = visit("grids"), ("list.txt", "cat\nsea\notter\n")
    if together:
        drop(page, *words, "a.csv", PLAIN)
    else:
        drop(page, *words)
        expect(field(page, "Words to find")).to_have_value("cat\nsea\notter")
        drop(page, "a.csv", PLAIN)
    expect(page.locator("#found h2")).to_have_text("Found 1 of 3 words")


def test_a_small_word_search_is_searched_in_straight_lines(visit, expect):
    page = visit("grids")
    drop(page, "a.txt", FIVE)
    expect(page.locator("#found h2")).to_have_text("Found 1 of 2 words")
    expect(page.get_by_text("By the straight rule.")).to_be_visible()
    page.goto("#/grids?grid=cat/dog&rule=straight")
    expect(page.locator("#found li").first).to_be_visible()
    expect(page.locator("#found h2")).not_to_contain_text("Boggle")


def test_graphs_draws_the_last_puzzle_by_its_game(visit, expect):
    page = visit("grids?grid=cat/dse&rule=straight&game=boggle&find=cast")
    expect(page.locator("#found")).to_be_visible()
    page.goto("#/play?board=lme-iuf-wcb-oas")
    expect(field(page, "Your word")).to_be_visible()
    link(page, "Grids").click()
    expect(page.locator("#found")).to_be_visible()
    link(page, "Graphs").click()
    expect(page.locator("#graph-picture")).to_contain_text("CAST")


def test_another_tab_replaces_the_first_one_s_words_after_a_reload(visit, expect, tmp_path):
    book = openpyxl.Workbook()
    for tab, words in [
        (book.active, ["French", "chat", "chien"]),
        (book.create_sheet("B"), ["emu"]),
    ]:
        for word in words:
            tab.append([word])
    book.save(tmp_path / "a.xlsx")
    page = visit("make")
    field(page, "Words to hide").fill("mine")
    open_file(page, "Open a file…", tmp_path / "a.xlsx")
    expect(field(page, "Words to hide")).to_have_value("mine\nchat\nchien")
    page.reload()
    field(page, "Tab").select_option("B")
    expect(field(page, "Words to hide")).to_have_value("mine\nemu")


def sheet_of(page):
    field(page, "Format").select_option("svg")
    return download(page, "Download")[1].decode()


def test_a_made_puzzle_keeps_its_title_and_takes_a_new_language(visit, expect):
    page = visit("make?words=otter&seed=1")
    field(page, "Title").fill("Rivers")
    field(page, "Words to hide").fill("camel")
    button(page, "Make it").click()
    expect(page.locator("#bank li")).to_have_text(["camel"])
    field(page, "Title").fill("Deserts")
    page.go_back()
    expect(page.locator("#bank li")).to_have_text(["otter"])
    page.locator("#make").get_by_text("Language and filler").click()
    field(page, "Language").select_option("fr")
    expect(page.locator("#search-help")).to_contain_text("Trouve")
    assert all(text in sheet_of(page) for text in ("Rivers", "otter", "Trouve"))


def test_clues_are_listed_only_where_there_are_some(visit, expect):
    page = visit("make?words=otter:+swims%0Aheron&seed=1")
    expect(page.locator("#bank li")).to_have_text(["heron", "otter"])
    field(page, "List").select_option("clues")
    field(page, "Words to hide").fill("vole")
    button(page, "Make it").click()
    expect(page.locator("#bank li")).to_have_text(["vole"])
    assert "vole" in sheet_of(page)


def test_a_book_s_notes_go_with_its_table_and_its_keys_need_its_seed(visit, expect):
    page = visit("make-book")
    drop(page, "a.csv", "theme,word\nA,cat\nA,dog\n")
    expect(page.locator("#make-book td").first).to_have_text("A")
    download(page, "Download PDF")
    expect(page.locator("#book-notes")).to_contain_text("seed")
    drop(page, "b.csv", "theme,word\nB,emu\n")
    expect(page.locator("#book-notes")).to_be_empty()
    page.locator("#make-book").get_by_text("Keys and instructions").click()
    field(page, "Include").select_option("keys")
    button(page, "Download PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("Give the seed")


def test_only_the_letters_of_words_are_counted(visit, expect):
    page = visit("make-strands")
    field(page, "Spangram").fill("fruit bowl")
    field(page, "The other words").fill("pear: it is green\nlemon")
    expect(page.locator("#letters-so-far")).to_have_text("18 letters, of 48")


def test_a_hint_goes_on_after_the_spangram_and_a_correction_keeps_the_words(visit, expect):
    page = visit(f"strands?grid={'/'.join(ROWS)}&count=7&tried=orchestra")
    button(page, "Spangram hint").click()
    expect(page.locator("#strands-told")).to_have_text("The spangram is found")
    button(page, "Hint").click()
    expect(page.locator("#strands-told")).to_contain_text("A word has")
    expect(page.locator("#strands-doubt")).to_be_empty()
    page.get_by_text("The puzzle", exact=True).click()
    field(page, "Number of words, with the spangram").fill("8")
    button(page, "Open it").click()
    expect(page.locator("#strands-doubt")).to_contain_text("7 words")
    expect(page.locator("#strands-doubt")).to_be_in_viewport()
    assert in_address(page)["tried"] == "orchestra"


def test_a_phone_shows_all_of_a_word_search(visit, expect):
    page = visit(f"grids?grid={'/'.join(['catdogemuhenpig'] * 15)}&find=cat", **PHONE)
    expect(page.get_by_role("cell")).to_have_count(225)
    assert page.locator("#grid-view").evaluate("view => view.scrollHeight <= view.clientHeight + 1")


def test_a_clash_is_told_apart_from_the_refusal(visit, expect):
    page = visit("solve?board=lme-iuf-wcb-oas&length=1&include=cows&show=1")
    expect(page.get_by_role("alert").locator(".hint").first).to_contain_text("cannot hold")


KEPT = "caches.open('wordwalk-files').then((store) => store.keys()).then((keys) => keys.length)"


def test_files_are_forgotten_when_asked_and_pictures_after_a_day(visit, expect):
    page = visit("grids")
    drop(page, "a.txt", PETS)
    expect(page.locator("#found")).to_be_visible()
    page.evaluate(
        """async () => {
            const store = await caches.open("wordwalk-files");
            const photo = new Blob(["x"], { type: "image/png" });
            await store.put("/kept/old", new Response(photo, { headers: { "X-Kept": "1" } }));
            await store.put("/kept/undated", new Response(photo));
        }"""
    )
    page.reload()
    expect(page.locator("#found")).to_be_visible()
    assert page.evaluate(KEPT) == 2
    button(page, "Forget my files").click()
    expect(page.get_by_text("are forgotten")).to_be_visible()
    assert page.evaluate(KEPT) == 0
