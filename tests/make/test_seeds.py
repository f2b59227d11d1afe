"""A released seed keeps its puzzle. Add to `seeds.txt`, but never change a line of it."""

import hashlib
import json
from pathlib import Path

import pytest

from wordwalk.make.word_search import generate
from wordwalk.make.word_search.filler import blocked_words

WORDS = "otter badger heron walrus gecko falcon newt bison"
PINNED = [
    line.split(maxsplit=1)
    for line in Path(__file__).with_name("seeds.txt").read_text().splitlines()
]


@pytest.mark.parametrize(("digest", "asked"), PINNED, ids=[asked for _, asked in PINNED])
def test_a_seed_keeps_its_puzzle(digest, asked, run, monkeypatch):
    # Cells that spell an avoided word are drawn again afterward, as test_filler.py shows.
    monkeypatch.setattr(generate, "avoided_words", lambda *_: blocked_words())
    ran = run("generate", *asked.replace("WORDS", WORDS).split(), "--json", "--timeout", 999)
    puzzles = [json.loads(line) for line in ran.lines]
    seen = [[made.get(part) for part in ("grid", "key", "board", "answer")] for made in puzzles]
    assert hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:12] == digest
