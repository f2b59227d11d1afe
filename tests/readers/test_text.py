import io
import os
import subprocess
import sys

import pytest

from wordwalk import InputError, read_words
from wordwalk.readers.files.text import read_text, stdin_lines
from wordwalk.readers.to_find import read_phrases

TEXT = "flan\ncafé\nnow\n"
SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": ("\ufeff" + TEXT).encode("utf-16-be"),
    "utf-16 without a mark": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
    "windows-1252": TEXT.encode("cp1252"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "no final newline": TEXT.strip().encode(),
    "ctrl-z": TEXT.encode() + b"\x1a",
    "spaces and blank lines": "\n flan\t\n\n\xa0café\u200b \n\nnow\n\n".encode(),
}


class Trickle(io.BytesIO):
    """A stream that gives a first piece, and then the rest three bytes at a time."""

    def __init__(self, data, first):
        super().__init__(data)
        self.first = first

    def read1(self, size):
        return super().read1(3 if self.tell() else self.first)


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(data, save):
    assert list(read_words(save(data))) == ["café", "flan", "now"]


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_so_does_a_stream_that_arrives_in_pieces(data, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Trickle(data, len(data) - 4)))
    assert list(stdin_lines()) == TEXT.split()


def test_accents_may_follow_a_first_line_that_has_none(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Trickle(TEXT.encode(), 5)))
    assert list(stdin_lines()) == TEXT.split()


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("żółw gęś łabędź pszczoła", "cp1250"),
        ("берёза ворона дорога капуста", "cp1251"),
        ("БЕРЁЗА ВОРОНА ДОРОГА КАПУСТА СОЛНЦЕ ШКОЛА", "cp1251"),
        ("γάτα σκύλος σπίτι θάλασσα", "cp1253"),
        ("Bäcker König Straße", "cp1252"),
    ],
)
def test_a_list_in_an_old_code_page(words, encoding, save):
    notes = []
    path = save("\r\n".join(words.split()).encode(encoding))
    assert read_phrases(path, notes.append) == words.split()
    assert f"read as {encoding}" in notes[0]


def test_a_solve_with_the_built_in_list_does_not_load_chardet():
    solve = "from wordwalk import *; solve(read_puzzle('rok-edn-lci-wfa'))"
    code = f"{solve}; import sys; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b" \r\n", "empty"), (b"\x89PNG\r\n\x1a\n\0\0\0\r", "binary")],
)
def test_unusable_files_are_named(data, cause, save):
    with pytest.raises(InputError, match=f"file0.txt: .*{cause}"):
        read_words(save(data))


def test_a_missing_file_and_a_directory(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(InputError, match=r"directory|denied"):
        read_text(tmp_path)


def test_the_size_limit_is_exact(save):
    assert len(read_text(save(b"a" * (64 << 20)))) == 64 << 20
    with pytest.raises(InputError, match="64 MiB"):
        read_text(save(b"a" * ((64 << 20) + 1)))


@pytest.mark.skipif(os.name != "posix", reason="needs /dev")
def test_pipes_are_files_and_endless_ones_are_refused():
    reader, writer = os.pipe()
    os.write(writer, b"kid\n")
    os.close(writer)
    assert list(read_words(f"/dev/fd/{reader}")) == ["kid"]
    os.close(reader)
    with pytest.raises(InputError, match="64 MiB"):
        read_text("/dev/zero")
