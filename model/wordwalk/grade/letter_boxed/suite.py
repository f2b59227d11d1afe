"""The tests of `letter-boxed`: named ones for each sentence and its edges, then seeded ones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from random import Random
from string import ascii_lowercase

from wordwalk.grade.cases import Test
from wordwalk.grade.letter_boxed.case import USUAL_BOARD, Game
from wordwalk.grade.letter_boxed.games import PLACES, Composer, game, index_of

Named = Iterator[tuple[str, Game]]

SIDES = ("rok", "edn", "lci", "wfa")
ANSWER = ["flan", "now", "wreck", "kid"]
SOLVED = game(SIDES, ANSWER)
SEEDED_ROUNDS = 2
# Where fgets would cut a line, and leave its end to be read as another.
CUTS = [size - 1 for size in (32, 50, 64, 100, 128, 200, 256, 512, 1000, 1024, 2048, 4096)]


def suite(seed: int) -> list[Test]:
    """Return the tests. The largest come last, so that slowness can be told from a hang."""
    fixed = Composer(Random("named"))
    parts = [_verdicts(), _errors(), _boards(fixed), _letters(fixed), _chains(), _dictionaries()]
    parts += [_stopping(), _samples(), _seeded(Random(seed)), _sizes(fixed)]
    return [Test(name, case) for part in parts for name, case in part]


def _verdicts() -> Named:
    yield "a correct answer", SOLVED
    yield "an answer of one word", game(SIDES, ["flanowreckid"])
    yield "an answer that stops short", game(SIDES, ANSWER[:-1])
    yield "no words at all", game(SIDES, [], ANSWER)
    yield "words of one and two letters", game(SIDES, ["f", "fl", "l", "lan", *ANSWER[1:]])
    yield "a word played twice in a row", game(SIDES, ["flan", "non", "non", *ANSWER[1:]])
    yield "few letters, used many times", game(SIDES, ["fifi", "inini", "irir", "rerererere"])
    yield "the last letter is used in mid-word", game(SIDES, [*ANSWER[:-1], "kidal"])


def _errors() -> Named:
    for name, arguments in {
        "no arguments": (),
        "one argument": ("board",),
        "three arguments": ("board", "dict", "dict"),
        "a missing board file": ("missing", "dict"),
        "a missing dictionary file": ("board", "missing"),
    }.items():
        yield name, replace(SOLVED, arguments=arguments)
        yield f"{name}, and no words", replace(SOLVED, arguments=arguments, words=())
    unopened = replace(SOLVED, arguments=("board", "missing"), words=("xyz",))
    yield "a missing dictionary file, and a word off the board", unopened


def _samples() -> Named:
    """Yield the course's own tests, with only the entries of its dictionary that they need."""
    other = ("eun", "roz", "imp", "fsy")
    for name, case in {
        "another answer": game(other, ["frieze", "eponymous"]),
        "two sides": game(other[:2], ["frieze", "eponymous"]),
        "a letter twice": game([*SIDES[:3], "wfo"], ["frieze", "eponymous"]),
        "a broken chain": game(SIDES, ["flan", "wreck", "now", "kid"]),
        "one side twice in a row": game(SIDES, ["flan", "now", "week", "kid"]),
        "no word": game(SIDES, ["relwodcfknia"], ANSWER),
        "a letter off the board": game(other, ["most", "trust", "test"]),
    }.items():
        yield f"the course's sample of {name}", case


def _boards(compose: Composer) -> Named:
    for name, sides in {
        "an empty board file": "",
        "a board of one side": "rokednlciwfa",
        "a board of two sides": "roklci ednwfa",
        "a letter twice in a row on one side": "rrok edn lci wfa",
        "a letter at both ends of one side": "rok edn lci wfaw",
        "a letter on two sides in a row": "rok edn lcie wfa",
        "the first letter again as the last": "rok edn lci wfar",
        "the letter a twice": "roka edn lci wfa",
        "the letter z twice": "rok zedn lci wzfa",
        "a repeated letter on the tenth side": "r o k e d n l c iwfa o",
    }.items():
        yield name, game(sides.split(), ANSWER)
    yield "an invalid board and no words", game(SIDES[:2], [], ANSWER)
    for name, sizes in {
        "three sides of one letter": (1, 1, 1),
        "three sides": (3, 3, 3),
        "five sides": (3, 3, 3, 3, 3),
        "a short side first": (1, 4, 2, 5),
        "a short side last": (5, 2, 4, 1),
        "sides of four": (4, 4, 4, 4),
    }.items():
        board = compose.sides(*sizes)
        yield f"a board with {name}", game(board, compose.answer(board, 2))


def _letters(compose: Composer) -> Named:
    ends = ("azb", "cdy", "mno", "ghi")
    yield "a board with a and z", game(ends, compose.answer(ends, 2))
    for sides, letter in [(SIDES, "r"), (SIDES, "d"), (SIDES, "a"), (ends, "z"), (ends, "o")]:
        yield f"only {letter} is unused", game(sides, compose.answer(sides, 3, without=letter))
    for letter in "az":
        yield f"{letter} is not on the board", game(["bcm", "den", "fgo", "hij"], [f"bd{letter}f"])
    yield "a one-letter word that is not on the board", game(SIDES, ["x"])
    for number, side in enumerate(SIDES, 1):
        yield f"the ends of side {number} in a row", game(SIDES, [side[-1] + side[0]])
    yield "one side twice, with a letter between", game(SIDES, ["rekdo"])


def _chains() -> Named:
    for name, words in {
        "a word begins as the one before began": "flan fen",
        "a word begins with the last letter but one": "flan ark",
        "a word begins on the right side, with the wrong letter": "flan do",
        "a word begins as the first word ended": "flan now nor",
        "a word ends, but does not begin, with the right letter": "flan own",
        "a break after a one-letter word": "f lan",
        "a short word after a long one": "flanowreck ki id",
    }.items():
        yield name, game(SIDES, words.split())


def _dictionaries() -> Named:
    others = ["now", "wreck", "kid"]
    for name, entries in {
        "a word is the last entry": ["able", *ANSWER],
        "a word is the first entry": [*ANSWER, "zoo"],
        "other entries lie between the words": ["able", "goat", "lamb", "rose", "zoo", *ANSWER],
        "each entry is there twice": ANSWER * 2,
        "a shorter and a longer entry lie beside the word": ["flank", "fla", "flan", *others],
        "an empty dictionary": [],
        "a word is only the start of an entry": ["flank", *others],
        "a word is only the end of an entry": ["aflan", *others],
        "an entry is only the start of the word": ["fla", *others],
        "an entry differs in its last letter": ["flak", *others],
        "an entry differs in its first letter": ["clan", *others],
        "an entry is an anagram of the word": ["flna", *others],
        "a word spans two entries": ["fl", "an", *others],
        "a word comes after every entry": ["able", "baker"],
    }.items():
        yield name, game(SIDES, ANSWER, entries)
    yield "a dictionary of one entry", game(SIDES, ["flan"])
    long = "flan" * 20
    yield "a long entry differs in its last letter", game(SIDES, [long + "o"], [long + "k"])


def _stopping() -> Named:
    for name, word in {
        "is off the board": "dx",
        "breaks the chain": "now",
        "is legal": "dan",
    }.items():
        yield f"a word after the answer {name}", game(SIDES, [*ANSWER, word])
    yield "a word after the answer repeats a side", game(SIDES, [*ANSWER, "den"])
    yield "a word after the answer is unknown", game(SIDES, [*ANSWER, "dan"], ANSWER)
    yield "the last letter is used, then a side twice", game(SIDES, [*ANSWER[:-1], "kide"])
    yield "the last letter is used, then a stranger", game(SIDES, [*ANSWER[:-1], "kids"])
    yield "a faulty word, and then an answer", game(SIDES, ["waf", *ANSWER])
    yield "an unknown word, then one off the board", game(SIDES, ["flan", "nx"], ["nx"])
    yield "a side twice, then a broken chain", game(SIDES, ["flaw", "kid"])
    yield "a broken chain, then an unknown word", game(SIDES, ["flan", "kid", "dan"], ANSWER)
    yield "a word that breaks every rule", game(SIDES, ["flan", "rox"], ANSWER)


def _seeded(random: Random) -> Named:
    """Yield random games that break each rule alone, in the first, a middle and the last word."""
    compose = Composer(random)

    def legal(is_complete: bool = False) -> tuple[tuple[str, ...], list[str]]:
        sides = compose.sides(*USUAL_BOARD)
        words = compose.answer(sides, random.randint(4, 6))
        return sides, words if is_complete else words[:-1]

    def among_others(sides: tuple[str, ...], words: list[str], unknown: str = "") -> Game:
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


def _sizes(compose: Composer) -> Named:
    """Yield games that are past the lengths that people give their buffers."""
    for name, sizes in {
        "26 sides": [1] * 26,
        "13 sides": [2] * 13,
        "a side of 24": [1, 24, 1],
    }.items():
        sides = compose.sides(*sizes)
        yield f"a board with {name}", game(sides, compose.answer(sides, 3))
        last = sides[-1][-1]
        yield f"one letter unused, with {name}", game(sides, compose.answer(sides, 3, last))
    sides = compose.sides(1, 1, 24)
    yield "the ends of a long side in a row", game(sides, [sides[2][0] + sides[2][-1]])
    sides = compose.sides(*[2] * 13)
    yield "the letters of the 13th side in a row", game(sides, [sides[-1]])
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
