import io
import os
import sys

import pytest

from wordwalk import InputError, read_words
from wordwalk.readers.files.text import read_text, stdin_lines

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
    def read1(self, size):
        return super().read1(5)


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(data, save):
    assert list(read_words(save(data))) == ["café", "flan", "now"]


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_so_does_a_stream_that_arrives_in_pieces(data, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Trickle(data)))
    assert list(stdin_lines()) == TEXT.split()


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
