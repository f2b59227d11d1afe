"""Random games: legal walks on a board's graph, and ways to break one rule of them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from wordwalk.boxed.chains import next_letters
from wordwalk.grade.letter_boxed.case import Game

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

    def sides(self, *sizes: int) -> Sides:
        letters = iter(self._random.sample(ascii_lowercase, sum(sizes)))
        return tuple("".join(next(letters) for _ in range(size)) for size in sizes)

    def wander(self, sides: Sides, length: int, without: str = "") -> str:
        """Return a random legal walk of `length` letters."""
        onward = next_letters([side.replace(without, "") for side in sides])
        walk = [self._random.choice(list(onward))]
        while len(walk) < length:
            walk.append(self._random.choice(onward[walk[-1]]))
        return "".join(walk)

    def tour(self, sides: Sides, walk: str = "", without: str = "") -> str:
        """Return a legal walk that goes on until it has used every letter."""
        onward = next_letters([side.replace(without, "") for side in sides])
        walk = walk or self.wander(sides, 1, without)
        while unused := set(onward) - set(walk):
            fresh = [letter for letter in onward[walk[-1]] if letter in unused]
            walk += self._random.choice(fresh or onward[walk[-1]])
        return walk

    def answer(self, sides: Sides, count: int, without: str = "") -> list[str]:
        """Return `count` chained words that use the board's last unused letter at their end."""
        last = self._random.choice("".join(sides).replace(without, ""))
        rest = tuple(side.replace(without, "") for side in sides)
        walk = self.wander(rest, 2 * count + 1, without=last) if count > 1 else ""
        walk = self.tour(rest, walk)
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
