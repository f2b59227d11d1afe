"""The tests of `letter-boxed`: named ones for each sentence and its edges, then seeded ones."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, product, starmap
from pathlib import Path
from random import Random
from string import ascii_lowercase

from wordwalk.grade.cases import Test
from wordwalk.grade.letter_boxed.case import Game
from wordwalk.grade.letter_boxed.games import PLACES, Composer, Sides, game, index_of

Named = Iterator[tuple[str, Game]]

SIDES = ("rok", "edn", "lci", "wfa")
ANSWER = ["flan", "now", "wreck", "kid"]
SOLVED = game(SIDES, ANSWER)
SEEDED_ROUNDS = 2
# Where fgets would cut a line, and leave its end to be read as another.
CUTS = [size - 1 for size in (32, 50, 64, 100, 128, 200, 256, 512, 1000, 1024, 2048, 4096)]


def suite(seed: int) -> list[Test]:
    """Return the tests. The largest come last, so that slowness can be told from a hang."""
    return list(starmap(Test, chain(_named(), _seeded(Random(seed)), _sizes())))


def _named() -> Named:
    listed = tomllib.loads(Path(__file__).with_name("named.toml").read_text("utf-8"))
    for name, texts in listed.items():
        own = {key: tuple(text.split()) for key, text in texts.items()}
        case = game(own.get("sides", SIDES), own.get("words", ANSWER), own.get("entries"))
        yield name, replace(case, arguments=own.get("arguments", case.arguments))


def _seeded(random: Random) -> Named:
    """Yield random games that break each rule alone, in the first, a middle and the last word."""
    compose = Composer(random)

    def legal(is_complete: bool = False) -> tuple[Sides, list[str]]:
        sides = compose.sides()
        words = compose.answer(sides, random.randint(4, 6))
        return sides, words if is_complete else words[:-1]

    def among_others(sides: Sides, words: list[str], unknown: str = "") -> Game:
        entries = {*words, *(compose.wander(sides, 5) for _ in range(8))} - {unknown}
        return game(sides, words, sorted(entries))

    for (fault, breaker), which, where in product(compose.breakers().items(), PLACES, PLACES):
        sides, words = legal()
        at = index_of(which, len(words))
        words[at] = breaker(sides, words[at], where)
        yield f"{fault}, {where} in the {which} word", among_others(sides, words)
    for _, which in product(range(SEEDED_ROUNDS), PLACES):
        sides, words = legal()
        unknown = words[index_of(which, len(words))]
        yield f"the {which} word is unknown", among_others(sides, words, unknown)
        sides, words = legal()
        at = 1 + index_of(which, len(words) - 1)
        words[at] = compose.unchained(sides, words[at])
        yield f"the {which} link is broken", among_others(sides, words)
        sides, words = legal(is_complete=True)
        yield "a random answer", among_others(sides, words)
        letter = "".join(sides)[index_of(which, len("".join(sides)))]
        yield f"the {which} letter is unused", among_others(sides, compose.answer(sides, 3, letter))


def _sizes() -> Named:
    """Yield games that are past the lengths that people give their buffers."""
    compose = Composer(Random("named"))
    yield "a side of 2,600 letters", game(["a", "b", ascii_lowercase * 100], ["ab"])
    yield "a board of 2,600 sides", game(list(ascii_lowercase * 100), ["ab"])
    for length in (40, 300, 5_000, 70_000):
        word = compose.tour(SIDES, compose.wander(SIDES, length, without="k"))
        yield f"a word of over {length:,} letters", game(SIDES, [word])
    word = compose.wander(SIDES, 5_000, without="k")
    yield "a fault at the end of a long word", game(SIDES, [word + word[-1]])
    yield (
        "a word is only the end of a long entry",
        game(SIDES, ["k"], ["x" * n + "k" for n in CUTS]),
    )
    yield "an answer of 3,000 words", game(SIDES, [*["fin", "nif"] * 1500, *ANSWER])
    entries = list(map("".join, islice(product("bghjmpqstuvxyz", repeat=5), 140_000)))
    yield "2,000 entries", game(SIDES, ANSWER, [*ANSWER[:2], *entries[:2000], *ANSWER[2:]])
    yield "140,000 entries", game(SIDES, ANSWER, [*ANSWER[:2], *entries, *ANSWER[2:]])
