"""The chains that a statement allows, as moves between states.

How a chain can go on depends only on its place, which is the letter that the next word must begin
with, and on its needs: unused letters, and words that it must include. A need is a bit. A state
packs needs and place into one integer, and only this file knows how.
"""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from more_itertools import map_reduce

from wordwalk.boxed.chains import Chain, link, unused
from wordwalk.boxed.constraints import MaxLetters, Perfect
from wordwalk.boxed.order import Weigh
from wordwalk.boxed.puzzle import walker
from wordwalk.boxed.refusals import require_plausible
from wordwalk.boxed.statement import AnswerStatement
from wordwalk.errors import Impossible
from wordwalk.limits import MAX_BOARD_LETTERS
from wordwalk.solving.bits import members, transposed
from wordwalk.solving.model import Narrowed

State = int

DAILY_LETTERS = 12
MOST_LOOKED_UP = 16  # Words. With more to come, nearly any move is hopeful.
_PLACE_BITS = MAX_BOARD_LETTERS.bit_length()
_PLACE = (1 << _PLACE_BITS) - 1


def state_of(needs: int, place: int) -> State:
    return needs << _PLACE_BITS | place


def needs_of(state: State) -> int:
    return state >> _PLACE_BITS


def place_of(state: State) -> int:
    return state & _PLACE


class Move(NamedTuple):
    """Words that begin alike, end alike and meet the same needs, and so change a state alike."""

    covers: int  # The needs that they meet.
    end: int  # The place after them.
    mask: int
    words: list[str]


def most_letters_first(word: str) -> int:
    """Return a sort key that puts words with many different letters first."""
    return -len(set(word))


class Space:
    """The states that a chain can be in, and the words that lead between them.

    Every answer is `prefix`, and then a walk from `origin` to a state with no needs.

    Words and moves are tried in the order of `order(word)`, then of the alphabet.
    """

    def __init__(self, statement: AnswerStatement, order: Weigh = most_letters_first) -> None:
        require_plausible(statement)
        puzzle = statement.puzzle
        start = statement.start
        self.words = words = sorted(statement.words, key=order)
        self.walk = walk = walker(puzzle)
        self.perfect = statement.has(Perfect)
        # The last start word is searched for like any other, as the only opening on offer.
        self.prefix: Chain = start[:-1]
        # Rare letters get the low bits, so that intersections run empty early.
        self.letters = "".join(sorted(puzzle.board.letters, key=walk("".join(words)).count))
        self.included = [w for w in statement.included if w not in self.prefix]
        self.opening = len(self.letters)  # The place before the first word.
        limits = [limit.most for limit in statement.of_kind(MaxLetters)]
        self.room = min(limits, default=math.inf) - sum(map(len, self.prefix))
        """The most letters that the words after the prefix may have."""
        self._shortest = min(map(len, words))
        self.longest = max(map(len, words))

        self.letter_bit = {c: 1 << i for i, c in enumerate(self.letters)}
        self.word_bit = {w: 1 << i for i, w in enumerate(self.included, len(self.letters))}
        self.all_letters = sum(self.letter_bit.values())
        self.all_included = sum(self.word_bit.values())
        self._everything = self.all_letters | self.all_included
        self._letter_bits = state_of(self.all_letters, 0)

        self.words_from: list[list[str]] = [[] for _ in self.letters]
        for word in words:
            self.words_from[self.letters.index(walk(word)[0])].append(word)
        self.words_from.append(list(start[-1:]) or words)

        # The opening word is left to account for its own first letter.
        missing = {*unused(self.letters, list(map(walk, self.prefix)))}
        missing.update(walk(word)[0] for word in start[-1:])
        needs = sum(map(self.letter_bit.__getitem__, missing)) | self.all_included
        self.origin = state_of(needs, self.opening)
        self.finishers = lru_cache(1 << 15)(self.find_finishers)
        self.hopeful_moves: Callable[[State, int], Iterable[Move]] | None = None
        """On a large board, a function that leaves out moves which cannot lead to an answer."""
        self._narrower: dict[int, Space] = {}

    def narrow(self, narrowed: Narrowed, length: int) -> None:
        """Allow only the `narrowed` words at some positions of an answer of this length."""
        if length <= len(self.prefix):
            raise Impossible("the start alone has more words")
        for position, allowed in narrowed.items():
            part = self._narrower[length - position] = copy.copy(self)
            for table in ("moves_from", "_meeting"):
                vars(part).pop(table, None)
            part.words_from = [[w for w in words if w in allowed] for words in self.words_from]
            part.finishers = lru_cache(1 << 15)(part.find_finishers)
            part.hopeful_moves = None

    def at(self, left: int) -> "Space":
        """Return the space in which to choose a word, when `left` words remain with that one."""
        return self._narrower.get(left, self)

    @cached_property
    def covers(self) -> dict[str, int]:
        """The needs that each word meets."""
        bit = self.letter_bit.__getitem__
        walk = self.walk
        return {w: sum(map(bit, set(walk(w)))) | self.word_bit.get(w, 0) for w in self.words}

    @cached_property
    def moves_from(self) -> list[list[Move]]:
        moves = []
        for words in self.words_from:
            alike = map_reduce(words, self._mask.__getitem__)
            moves.append([Move(self.covers[ws[0]], m & _PLACE, m, ws) for m, ws in alike.items()])
        return moves

    @cached_property
    def _mask(self) -> dict[str, int]:
        """For each word, what `state | _PLACE` is ANDed with to give the state after it."""
        return {
            word: state_of(self._everything ^ covers, self.letters.index(link(self.walk(word))))
            for word, covers in self.covers.items()
        }

    def state_after(self, words: Sequence[str]) -> State:
        state = self.origin
        for word in words:
            state = (state | _PLACE) & self._mask[word]
        return state

    def steps(self, state: State, left: int = 0) -> Iterator[tuple[State, list[str]]]:
        """Yield each state that one more word leads to, short of finishing, with those words.

        Told how many words are `left`, it may skip steps that cannot finish in that many.
        """
        letters = self._letter_bits
        spent = self._spent(state)
        blank = state | _PLACE
        moves: Iterable[Move] = self.moves_from[state & _PLACE]
        if self.hopeful_moves and 2 <= left <= MOST_LOOKED_UP:
            moves = self.hopeful_moves(state, left)
        for covers, _, mask, words in moves:
            if (following := blank & mask) & letters and not covers & spent:
                yield following, words

    def next_words(self, state: State, left: int) -> Iterable[tuple[State, Sequence[str]]]:
        """Return the `steps` on the way to finishing in `left` words. The last leads to state 0."""
        if left > 1:
            return self.steps(state, left) if self.might_finish(state, left) else ()
        return [(0, lasts)] if (lasts := self.finishers(state)) else ()

    def _spent(self, state: State) -> int:
        """Return the letters that the next word must avoid. Only a perfect chain has any."""
        if not self.perfect:
            return 0
        return self.all_letters & ~(state >> _PLACE_BITS | 1 << (state & _PLACE))

    def finishing(self, state: State) -> int:
        """Return the words that meet every need of the state, as a bit set over `words_from`."""
        place = state & _PLACE
        needs = state >> _PLACE_BITS
        meeting = self._meeting[place]
        found = -1
        if self.perfect:
            found = ~reduce(or_, (meeting[1 << n] for n in members(self._spent(state))), 0)
        while needs and found:
            need = needs & -needs
            found &= meeting[need]
            needs ^= need
        return found

    def find_finishers(self, state: State) -> tuple[str, ...]:
        """Return the words that finish the chain from this state. `finishers` adds a cache."""
        if not (state & self._letter_bits and (found := self.finishing(state))):
            return ()
        return tuple(map(self.words_from[state & _PLACE].__getitem__, members(found)))

    @property
    def is_small(self) -> bool:
        """Whether the board has as few states as a daily one, and any letter may be used again."""
        return self._everything.bit_length() <= DAILY_LETTERS and not self.perfect

    def might_finish(self, state: State, left: int, room: float = math.inf) -> bool:
        """Return False where counting shows that `left` words of `room` letters cannot finish."""
        missing = (state & self._letter_bits).bit_count() - (state & _PLACE == self.opening)
        to_include = (state >> _PLACE_BITS & self.all_included).bit_count()
        has_room = room == math.inf or room >= self.letters_needed(state, left)
        return has_room and to_include <= left and missing <= left * self._most_gained

    def is_cramped(self, left: int) -> bool:
        """Return whether `left` words could have more letters than there is room for."""
        return left * self.longest > self.room

    def letters_needed(self, state: State, left: int) -> int:
        """Return a lower bound on the letters of `left` words that finish from a state."""
        # Each word but an opening one spends a letter on the link to the word before.
        walked = (state & self._letter_bits).bit_count() + left - (state & _PLACE == self.opening)
        return max(walked // self._letters_per_character, left * self._shortest)

    @cached_property
    def _most_gained(self) -> int:
        """The most letters that a word has besides its first."""
        return max((covers & self.all_letters).bit_count() for covers in self.covers.values()) - 1

    @cached_property
    def _letters_per_character(self) -> int:
        """The most letters that one character stands for. Without accents, œ is two."""
        return 2 if any(len(self.walk(word)) > len(word) for word in self.words) else 1

    @cached_property
    def _meeting(self) -> list[dict[int, int]]:
        """For each place and need, the bit set of the words from there that meet the need."""
        width = self._everything.bit_length()
        return [transposed([self.covers[w] for w in words], width) for words in self.words_from]
