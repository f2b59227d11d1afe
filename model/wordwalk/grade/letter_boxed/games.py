"""Random games: legal walks on a board's graph, and ways to break one rule of them."""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise
from random import Random
from string import ascii_lowercase

from wordwalk.boxed.chains import next_letters
from wordwalk.grade.letter_boxed.case import USUAL_BOARD, Game

Sides = tuple[str, ...]
PLACES = ("first", "middle", "last")


def game(sides: Sequence[str], words: Sequence[str], entries: Sequence[str] | None = None) -> Game:
    """Return a game whose dictionary, sorted as the course's is, has `entries` or the words."""
    listed = sorted(set(words) if entries is None else entries)
    return Game(tuple(sides), tuple(listed), tuple(words))


def index_of(place: str, count: int) -> int:
    return {"first": 0, "middle": count // 2, "last": count - 1}[place]


class Composer:
    def __init__(self, random: Random) -> None:
        self._random = random

    def sides(self) -> Sides:
        letters = iter(self._random.sample(ascii_lowercase, sum(USUAL_BOARD)))
        return tuple("".join(islice(letters, size)) for size in USUAL_BOARD)

    def wander(self, sides: Sides, length: int, without: str = "") -> str:
        """Return a random legal walk of `length` letters."""
        onward = next_letters([side.replace(without, "") for side in sides])
        walk = [self._random.choice(list(onward))]
        while len(walk) < length:
            walk.append(self._random.choice(onward[walk[-1]]))
        return "".join(walk)

    def tour(self, sides: Sides, walk: str) -> str:
        """Return a legal walk that begins with this one, and goes on until it has every letter."""
        onward = next_letters(sides)
        while unused := set(onward) - set(walk):
            fresh = [letter for letter in onward[walk[-1]] if letter in unused]
            walk += self._random.choice(fresh or onward[walk[-1]])
        return walk

    def answer(self, sides: Sides, count: int, without: str = "") -> list[str]:
        """Return `count` chained words that use the board's last unused letter at their end."""
        rest = tuple(side.replace(without, "") for side in sides)
        last = self._random.choice("".join(rest))
        walk = self.tour(rest, self.wander(rest, 2 * count + 1, without=last))
        joints = [n * (len(walk) - 1) // count for n in range(count + 1)]
        return [walk[start : end + 1] for start, end in pairwise(joints)]

    def breakers(self) -> dict[str, Callable[[Sides, str, str], str]]:
        """Return functions that change a legal word, at one of `PLACES`, to break one rule."""
        return {
            "a letter that the board lacks": self._with_stranger,
            "two letters of one side": self._with_neighbour,
            "a doubled letter": lambda _, word, place: _beside(word, place, str),
        }

    def unchained(self, sides: Sides, word: str) -> str:
        return self._random.choice(next_letters(sides)[word[0]]) + word

    def _with_stranger(self, sides: Sides, word: str, place: str) -> str:
        stranger = self._random.choice([c for c in ascii_lowercase if c not in "".join(sides)])
        return stranger + word if place == "first" else _beside(word, place, lambda _: stranger)

    def _with_neighbour(self, sides: Sides, word: str, place: str) -> str:
        def neighbour(letter: str) -> str:
            side = next(side for side in sides if letter in side)
            return self._random.choice(side.replace(letter, "") or letter)

        return _beside(word, place, neighbour)


def _beside(word: str, place: str, new_letter: Callable[[str], str]) -> str:
    at = index_of(place, len(word))
    return word[: at + 1] + new_letter(word[at]) + word[at + 1 :]
