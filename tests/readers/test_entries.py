"""Lists and tables give the entries that were meant, and a note names what was left out."""

import pytest

from wordwalk import InputError
from wordwalk.errors import ignore
from wordwalk.readers.lists.rows import Choices
from wordwalk.readers.to_find import as_typed, read_entries, read_phrases, typed_clues
from wordwalk.words.spelling import hidden_part

CLUES = "word,clue\notter,swims\npolar bear,white\nRoute 66,a road\n"
THREE = "otter|polar bear|Route 66"


def read(save, text, suffix=".txt", column=None):
    notes = []
    return "|".join(
        read_phrases(save(text, suffix), notes.append, Choices(column=column))
    ), " ".join(notes)


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        (CLUES, THREE, "3 entries from column 1 ('word'), with clues from column 2"),
        (f"```csv\n{CLUES}```\n", THREE, "parted by commas"),
        (f"Animals\n{CLUES}", THREE, "skipped 'Animals'"),
        (f"Week three,\n,\nAnimals,\n{CLUES}", THREE, "skipped 'Week three', 'Animals'"),
        ("Word\nharbour\nlantern\n", "harbour|lantern", "'Word'"),
        ("SPELLING WORDS\nharbour\nlantern\n", "harbour|lantern", "'SPELLING WORDS'"),
        ("Answers;Hints\nkettle;It boils\nsofa;Seat\n", "kettle|sofa", "semicolons"),
        ('Clue,Answer\n"Wash, or shave",bathroom\nCook,kitchen\n', "bathroom|kitchen", "column 2"),
        (",Word\n0,meadow\n1,hedge\n", "meadow|hedge", "'Word'"),
        (
            "| Topic | Term |\n|--|--|\n| Sea | kelp |\n| Sea | sea urchin |",
            "kelp|sea urchin",
            "Term",
        ),
        ("owl,It hunts by night\nlark,It sings at dawn\n", "owl|lark", "--column"),
        ("owl,https://a.example/1\nlark,https://a.example/2\n", "owl|lark", "--column"),
        ("owl,Unit 1\nlark,Unit 1\nwren,Unit 2\n", "owl|lark|wren", "--column"),
        ("cat,dog,emu\nfox,owl,rat\n", "cat|dog|emu|fox|owl|rat", "each cell"),
        ("washing machine - it cleans\noven - it bakes\n", "washing machine|oven", "clue"),
        ("hot dog: a snack\nice cream: cold and sweet\n", "hot dog|ice cream", "clue"),
        ("молоко milk\nмасло olive oil\n", "молоко|масло", "clue"),
        ("Apollo 11\nGemini\nSoyuz\n1969\n", "Apollo 11|Gemini|Soyuz", "'1969'"),
        ("___ otter\n___ polar bear\n_heron_\n", "otter|polar bear|heron", ""),
        ("merry-go-round\nsee-saw\n", "merry-go-round|see-saw", ""),
    ],
)
def test_the_words_of_a_file(text, words, note, suffix, save):
    found, notes = read(save, text, suffix)
    assert found == words
    assert note in notes and bool(note) == bool(notes)


@pytest.mark.parametrize(
    ("column", "words"),
    [("Spanish", "gato|perro"), ("english", "cat|dog"), ("2", "gato|perro")],
)
def test_a_column_by_its_heading_or_number(column, words, save):
    assert read(save, "English,Spanish\ncat,gato\ndog,perro\n", column=column)[0] == words


@pytest.mark.parametrize("column", ["French", "3", "0"])
def test_a_column_that_is_not_there(column, save):
    with pytest.raises(InputError, match=f"file0.txt: there is no column '{column}'.* 1 to 2"):
        read(save, "English,Spanish\ncat,gato\n", column=column)


def test_a_theme_is_neither_word_nor_clue(save):
    table = save("Categories,Definitions,Vocabulary\nSea,A weed,kelp\nSky,A bird,lark\n")
    entries = read_entries(table, ignore)
    assert [entry[:2] for entry in entries] == [("kelp", "A weed"), ("lark", "A bird")]


@pytest.mark.parametrize(
    ("text", "choices", "entries"),
    [
        ("Deutsch;Englisch\nTasse;cup\nTopf;pot\n", {}, "Tasse=cup|Topf=pot"),
        ("pomme,apple\nprune,plum\n", {}, "pomme=apple|prune=plum"),
        (
            "pomme,apple\nprune,plum\n",
            {"column": "2", "clue_column": "1"},
            "apple=pomme|plum=prune",
        ),
        ("Bird,Call\nowl,hoot\ndove,coo\n", {"headings": True}, "owl=hoot|dove=coo"),
        ("word\nline\n", {"headings": False}, "word=|line="),
        ("lake#jezioro\nsea#morze\n", {"separator": "#"}, "lake=jezioro|sea=morze"),
        ("C#m\nF#m\n", {"separator": "none"}, "C#m=|F#m="),
        ("sep=;\nowl;it hoots, at night\n", {}, "owl=it hoots, at night"),
        (
            "#separator:tab\n#guid column:1\n"
            "k2Zp!x\t<b>silla</b>\tchair\n9w]Lq:\tmesa[sound:m.mp3]\ttable",
            {},
            "silla=chair|mesa=table",
        ),
        ("word,clue\nowl<br>lark,hoots<br>sings\n", {}, "owl=hoots|lark=sings"),
        ("Find Me\nThe Hidden Girl\nKey Words\n", {}, "Find Me=|The Hidden Girl=|Key Words="),
        ("Birds\n=====\nowl\nlark\n", {}, "owl=|lark="),
        ("Learn these.\n- owl\n- lark\n- wren\n", {}, "owl=|lark=|wren="),
        # The first column of these can be read as a grid, but it does not hold the other words.
        ("Week 3: pets\n\ncat\tgato\ndog\tperro\nowl\tbuho\n", {}, "cat=gato|dog=perro|owl=buho"),
        ("a\tone\nb\ttwo\nc\tthree\n", {}, "a=one|b=two|c=three"),
    ],
)
def test_each_choice_is_made_for_the_whole_file(text, choices, entries, save):
    found = read_entries(save(text), ignore, Choices(**choices))
    assert "|".join(f"{word}={clue}" for word, clue, _ in found) == entries


@pytest.mark.parametrize("mark", ["#", "@", "=", "//"])
def test_an_unknown_separator_is_refused(mark, save):
    with pytest.raises(InputError, match=r"line 2: .*--separator"):
        read(save, f"sea\nlake{mark}jezioro\n")


@pytest.mark.parametrize(
    ("entry", "hidden"),
    [("Stuhl/Stühle", "Stuhl"), ("un(e) ami(e)", "un ami"), ("1,000 cranes", "1,000 cranes")],
)
def test_an_entry_is_listed_whole_and_hidden_in_part(entry, hidden, save):
    assert read(save, f"{entry}\nRegal\nTisch")[0] == f"{entry}|Regal|Tisch"
    assert hidden_part(entry) == hidden


def test_an_open_quotation_mark_cannot_swallow_the_rest(save):
    with pytest.raises(InputError, match="line 3: a quotation mark"):
        read(save, 'word,clue\nowl,hoots\nlark,"sings\nwren,small\n')


@pytest.mark.parametrize(
    "text",
    [
        "3\n6\n2\nowl\nwren\nowlqzr\nkwreno\npxjdub\n",
        "Birds\n\nFind each word. It runs in a straight line: right, down or diagonally.\n\n"
        "O  W  L  Q\nW  R  E  N\nP  X  J  D\n\n☐ owl        ☐ wren\n",
        "Find the hidden words: owl, wren\n\nO W L Q\nW R E N\nP X J D\n",
    ],
)
def test_a_puzzle_s_own_list(text, save):
    assert read(save, text)[0] == "owl|wren"


@pytest.mark.parametrize("ending", ["", "\n", " \n\n"])
@pytest.mark.parametrize(
    ("typed", "words", "note"),
    [
        ("polar bear, r2d2, sea lion", "polar bear|r2d2|sea lion", ""),
        ("plates net", "plates|net", ""),
        ("polar bear,", "polar bear", ""),
        ('"polar bear"', "polar bear", ""),
        ("Apollo 11\nGemini", "Apollo 11|Gemini", ""),
        ("Apollo 11\nGemini 4", "Apollo 11|Gemini 4", ""),
        ("Apollo 11", "Apollo", "'11'"),
        (
            "pen, term, desk\nink, bell, map\nart, gym, bag",
            "pen|term|desk|ink|bell|map|art|gym|bag",
            "",
        ),
        ("word\nclue", "word|clue", ""),
        ("oven - it bakes\nfridge - it cools", "oven|fridge", ""),
        ("", "", ""),
    ],
)
def test_a_box_is_never_a_table(typed, words, note, ending):
    notes = []
    assert "|".join(typed_clues(typed + ending, "Words", notes.append)) == words
    assert note in " ".join(notes) and bool(note) == bool(notes)


@pytest.mark.parametrize(
    "words",
    [
        ["polar bear"],
        ["otter", "polar bear", "Washington, D.C.", "Apollo 11", "A-Z: a guide", "вода water"],
        ["find the hidden words", "DNA helix", "RNA strand"],
    ],
)
def test_a_file_s_words_come_through_the_box_unchanged(words):
    assert typed_clues(as_typed(words), "Words", pytest.fail) == dict.fromkeys(words, "")


def test_a_box_keeps_what_looks_like_html():
    typed = "paragraph: the <p> tag\nless: a &lt; b"
    assert typed_clues(typed, "Words", print) == {"paragraph": "the <p> tag", "less": "a &lt; b"}
