"""Lists and tables give the entries that were meant, and a note names what was left out."""

import pytest

from wordwalk import InputError
from wordwalk.errors import ignore
from wordwalk.readers.to_find import as_typed, read_entries, read_phrases, typed_clues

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
        (CLUES, THREE, ""),
        (f"```csv\n{CLUES}```\n", THREE, ""),
        (f"Animals\n{CLUES}", THREE, "'Animals' above the header"),
        (f"Week three,\n,\nAnimals,\n{CLUES}", THREE, "'Week three', 'Animals' above the header"),
        ("Word\nharbour\nlantern\n", "harbour|lantern", "'Word'"),
        ("SPELLING WORDS\nharbour\nlantern\n", "harbour|lantern", "'SPELLING WORDS'"),
        ("Answers;Hints\nkettle;It boils\nsofa;Seat\n", "kettle|sofa", ""),
        ('Clue,Answer\n"Wash, or shave",bathroom\nCook,kitchen\n', "bathroom|kitchen", ""),
        (",Word\n0,meadow\n1,hedge\n", "meadow|hedge", "'Word'"),
        ("| Topic | Term |\n|--|--|\n| Sea | kelp |\n| Sea | sea urchin |", "kelp|sea urchin", ""),
        ("owl,It hunts by night\nlark,It sings at dawn\n", "owl|lark", "--column"),
        ("owl,https://a.example/1\nlark,https://a.example/2\n", "owl|lark", "--column"),
        ("owl,Unit 1\nlark,Unit 1\nwren,Unit 2\n", "owl|lark|wren", "--column"),
        ("cat,dog,emu\nfox,owl,rat\n", "cat|dog|emu|fox|owl|rat", "'cat', 'dog'"),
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
    [("Spanish", "gato|perro"), ("english", "cat|dog"), ("2", "Spanish|gato|perro")],
)
def test_a_column_by_its_heading_or_number(column, words, save):
    assert read(save, "English,Spanish\ncat,gato\ndog,perro\n", column=column)[0] == words


@pytest.mark.parametrize("column", ["French", "3", "0"])
def test_a_column_that_is_not_there(column, save):
    with pytest.raises(InputError, match=f"file0.txt: there is no column '{column}'.* 1 to 2"):
        read(save, "English,Spanish\ncat,gato\n", column=column)


def test_an_entry_has_its_clue_and_theme(save):
    table = save("Categories,Definitions,Vocabulary\nSea,A weed,kelp\nSky,A bird,lark\n")
    entries = read_entries(table, ignore).entries
    assert [entry[:3] for entry in entries] == [
        ("kelp", "A weed", "Sea"),
        ("lark", "A bird", "Sky"),
    ]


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
        ("oven - it bakes\nfridge - it cools", "oven|fridge", "clue"),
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
