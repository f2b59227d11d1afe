"""A Hunspell dictionary gives the forms that Hunspell would accept."""

import gc
import random
from importlib.resources import files

import pytest
from spylls.hunspell import Dictionary

from wordwalk import InputError, read_words

AFFIXES = """SET UTF-8
NEEDAFFIX N
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
PFX U Y 1
PFX U 0 un .
"""


@pytest.fixture
def dictionary(tmp_path):
    (tmp_path / "en.dic").write_text("3\nfly/S\ntie/SU\nscissor/SN\n")
    return tmp_path / "en.dic"


def test_stems_take_their_affixes(dictionary):
    dictionary.with_suffix(".aff").write_text(AFFIXES)
    assert " ".join(read_words(dictionary)) == "flies fly scissors tie ties untie unties"


def test_without_its_rules_a_note_says_that_only_stems_are_read(dictionary):
    notes = []
    assert list(read_words(dictionary, on_note=notes.append)) == ["fly", "scissor", "tie"]
    assert "en.aff is not beside it" in notes[0]


def test_damaged_rules_are_named(dictionary):
    dictionary.with_suffix(".aff").write_text("SFX S Y many\n")
    with pytest.raises(InputError, match=r"en\.aff has no Hunspell rules"):
        read_words(dictionary)


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # The checker leaves its files open.
def test_a_real_dictionary_agrees_with_a_spelling_checker():
    path = files("spylls.hunspell") / "data/en/en_US"
    words, checker = set(read_words(f"{path}.dic")), Dictionary.from_files(str(path))
    gc.collect()
    sample = random.Random(1).sample(sorted(filter(str.isalpha, words)), 300)
    for word in [*sample, *(word + ending for word in sample for ending in ("s", "ed", "ing"))]:
        assert (word in words) == checker.lookup(word.upper()), word
