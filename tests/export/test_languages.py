"""The catalogues, and sheets in their languages."""

import re
from pathlib import Path
from xml.etree import ElementTree

import polib
import pytest

import wordwalk
from wordwalk import InputError, Rule, generate_board, generate_grid
from wordwalk.content.instructions import AS_TOLD, DIRECTIONS
from wordwalk.content.language import FOLDER, LANGUAGES, language_of
from wordwalk.export.print.layout import WRITING_LINE

OTHERS = LANGUAGES[1:]


def texts_in_the_source():
    files = [f for f in Path(wordwalk.__file__).parent.rglob("*.*") if f.suffix != ".pyc"]
    source = "".join(file.read_text("utf-8") for file in files)
    said = re.findall(r'\bsay\(\s*"([^"]+)"', source)
    counted = re.findall(r'\bcount\(\s*"([^"]+)",\s*"[^"]*{n}', source)
    return {*said, *counted, *AS_TOLD.values(), *DIRECTIONS.values()}


def names_in(text):
    return set(re.findall(r"{(\w+)}", text))


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_has_every_text_and_no_other(code):
    entries = polib.pofile(str(FOLDER / f"{code}.po")).translated_entries()
    assert {entry.msgid for entry in entries} == texts_in_the_source()
    for entry in entries:
        last = entry.msgstr or entry.msgstr_plural[max(entry.msgstr_plural)]
        assert names_in(last) == names_in(entry.msgid_plural or entry.msgid), entry.msgid


def words_on(path):
    text = " ".join(ElementTree.parse(path).getroot().itertext())
    return set(re.findall(r"\w{3,}", text.lower()))


@pytest.mark.parametrize("code", OTHERS)
def test_no_english_is_left_on_a_sheet(code, tmp_path):
    board = generate_board(seed=1)

    def printed(language):
        rule, path, seen = Rule("e,s", wrap=True, distinct=True), tmp_path / "a.svg", set()
        grid = generate_grid(["ab12"], rule=rule, message="12", language=language, seed=1)
        for key in (False, True):
            grid.save(path, key=key, bank="none")
            seen |= words_on(path)
            board.save(path, "12", key=key, language=language)
            seen |= words_on(path) - set(board.answer)
        return seen

    assert printed(code) & printed("en") <= {"ab12", "name", "date", "use", "par", "message"}


def test_plurals_follow_the_language():
    french, german = language_of("fr"), language_of("de")
    assert [french.count("{n} word", "{n} words", n) for n in (0, 2)] == ["0 mot", "2 mots"]
    assert german.for_scripts()["{n} word"][:3] == ["0 Wörter", "1 Wort", "2 Wörter"]
    with pytest.raises(InputError, match="choose from en, de"):
        generate_grid(["cat"], language="xx")


@pytest.mark.parametrize(("code", "hidden"), [("fr", "coeurnino"), ("es", "coeurniño")])
def test_a_grid_without_accents(code, hidden, tmp_path):
    made = generate_grid(
        ["Cœur niño"],
        clues={"Cœur niño": "x"},
        message="Œuf à",
        seed=1,
        language=code,
        ignore_accents=True,
    )
    assert "".join(made.grid[cell] for cell in made.paths[0]).lower() == hidden
    assert made.words == ("Cœur niño",)
    made.save(tmp_path / "a.svg", bank="clues")
    sheet = (tmp_path / "a.svg").read_text("utf-8")
    assert "(5,\u00a04)" in sheet and sheet.replace(WRITING_LINE, "").count("__") == len("oeufa")
