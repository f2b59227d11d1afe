import subprocess
import sys
from pathlib import Path

import pytest

from wordwalk import WordList, is_rare
from wordwalk.words.built_in import built_in_rarities, rarity
from wordwalk.words.wordlist import matching


def test_case_spaces_duplicates_and_accents_are_tidied():
    words = WordList([" Kid", "KID\t", "", "cafe\u0301"])
    assert (list(words), len(words), "Café" in words) == (["café", "kid"], 2, True)


def test_rarity_rises_from_everyday_words_to_unknown_ones():
    assert rarity("house") < rarity("heron") < rarity("ferial") < rarity("zzyzx")
    assert [is_rare(word) for word in ("heron", "ferial", "zzyzx")] == [False, True, True]


def test_slurs_and_obscenities_are_left_out_but_not_their_look_alikes():
    words = WordList.built_in()
    blocked = ["fuck", "fucking", "bullshitted", "cunts", "faggots", "gypped", "kikes", "whores"]
    blocked += ["butthole", "candyass", "cholo", "libtard", "renigged"]
    assert not [word for word in blocked if word in words]
    innocent = ["assess", "snigger", "spices", "cocktail", "shiitake", "title", "raccoon", "hose"]
    assert [word for word in innocent if word in words] == innocent


def test_the_script_rebuilds_the_list_byte_for_byte(root, tmp_path):
    versions = Path("/var/lib/dpkg/status")
    sources = [Path("/usr/share/dict/scowl"), Path("/usr/share/wordnet/data.noun"), versions]
    sources.append(Path("/usr/share/dict/web2"))
    pytest.importorskip("spacy_lookups_data")
    if not all(map(Path.exists, sources)) or b"Version: 2020.12.07" not in versions.read_bytes():
        pytest.skip("needs Debian's scowl 2020.12.07, wordnet-base and miscfiles")
    subprocess.run([sys.executable, root / "data/build_word_list.py", tmp_path], check=True)
    for name in ("words.txt", "added_words.txt", "blocked_words.txt"):
        assert (tmp_path / name).read_bytes() == (root / "data/wordwalk_data" / name).read_bytes()


def test_newer_words_are_there():
    assert not any(map(is_rare, ["app", "tech", "admin", "yay", "jicama"]))
    assert rarity("ferial") < rarity("walkability") < rarity("zzyzx")


def test_rarities_noted_while_matching_are_those_of_the_whole_table():
    found = matching(WordList.built_in(), "[a-e][a-z]{2,4}")
    assert found == matching(WordList(WordList.built_in()), "[a-e][a-z]{2,4}")
    assert list(map(rarity, found)) == list(map(built_in_rarities().get, found))
