"""The chains that a request allows, as moves between states.

How a chain can go on depends only on its last letter and on what it still needs: letters, and
words that it must include. A state packs both into an integer: `needs << 5 | last letter`.
Words with the same first letter, last letter and letter set change a state alike: one move.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import compress, repeat
from operator import and_
from typing import NamedTuple

from wordwalk.boxed.allowed import allowed_words
from wordwalk.boxed.bitsets import flags, subsets_table, transposed
from wordwalk.boxed.board import Puzzle
from wordwalk.boxed.request import Request

State = int
Chain = tuple[str, ...]

PLACE_BITS = 5
PLACE = (1 << PLACE_BITS) - 1
DAILY_LETTERS = 12
SIEVE_LETTERS = 20  # The sieve takes a byte for each subset of these.


class Move(NamedTuple):
    covers: int  # The needs that it meets.
    end: int
    mask: int
    words: list[str]


def most_letters_first(word: str) -> int:
    """The order in which a search meets answers soonest."""
    return -len(set(word))


class Space:
    """Every chain of a request is `prefix`, then a walk from `origin` to a state with no needs.

    Words and moves are tried in the order of `order(word)`, then of the alphabet.
    """

    def __init__(
        self, puzzle: Puzzle, request: Request, order: Callable[[str], int] = most_letters_first
    ) -> None:
        words = sorted(allowed_words(puzzle, request), key=order)
        self.words = words
        self.perfect = request.perfect
        # The last start word is searched for like any other, as the only opening on offer.
        self.prefix: Chain = tuple(request.start[:-1])
        # Rare letters get the low bits, so that intersections run empty early.
        self.letters = "".join(sorted(puzzle.board.letters, key="".join(words).count))
        self.included = [w for w in dict.fromkeys(request.include) if w not in self.prefix]
        self.opening = len(self.letters)  # Stands for the last letter before there is one.

        self._letter_bit = {c: 1 << PLACE_BITS + i for i, c in enumerate(self.letters)}
        first_word_bit = PLACE_BITS + len(self.letters)
        self.word_bit = {w: 1 << first_word_bit + i for i, w in enumerate(self.included)}
        self.all_letters = sum(self._letter_bit.values())
        self.all_included = sum(self.word_bit.values())
        self._everything = self.all_letters | self.all_included

        self.words_from: list[list[str]] = [[] for _ in self.letters]
        for word in words:
            self.words_from[self.letters.index(word[0])].append(word)
        self.words_from.append(list(request.start[-1:]) or words)

        # The opening word is left to account for its own first letter.
        used = set("".join(self.prefix)) - {word[0] for word in request.start[-1:]}
        needs = self.all_letters - sum(map(self._letter_bit.__getitem__, used))
        self.origin: State = needs | self.all_included | self.opening
        self.finishers = lru_cache(1 << 15)(self._finishers)

    def covers(self, word: str) -> int:
        return sum(map(self._letter_bit.__getitem__, set(word))) | self.word_bit.get(word, 0)

    @cached_property
    def _covers(self) -> dict[str, int]:
        return {word: self.covers(word) for word in self.words}

    @cached_property
    def moves_from(self) -> list[list[Move]]:
        moves = []
        for words, masks in zip(self.words_from, self._masks_from, strict=True):
            alike = defaultdict(list)
            for word, mask in zip(words, masks, strict=True):
                alike[mask].append(word)
            moves.append(
                [Move(~(m | PLACE) & self._everything, m & PLACE, m, ws) for m, ws in alike.items()]
            )
        return moves

    @cached_property
    def _masks_from(self) -> list[list[int]]:
        """For each word, what `state | PLACE` is ANDed with to give the state after it."""
        mask = {
            w: self._everything ^ self._covers[w] | self.letters.index(w[-1]) for w in self.words
        }
        return [list(map(mask.__getitem__, words)) for words in self.words_from]

    def steps(self, state: State, left: int = 0) -> Iterator[tuple[State, list[str]]]:
        """Each state that one more word leads to, short of finishing, with those words.

        Told how many words are `left`, it may skip steps that cannot finish in that many.
        """
        letters, spent, blank = self.all_letters, self._spent(state), state | PLACE
        moves: Iterable[Move] = self.moves_from[state & PLACE]
        if left == 2 and len(self.letters) > DAILY_LETTERS:
            table, kept = self._sieve
            leftovers = map(and_, kept[state & PLACE], repeat(state >> PLACE_BITS))
            moves = compress(moves, map(table.__getitem__, leftovers))
        for covers, _, mask, words in moves:
            if (following := blank & mask) & letters and not covers & spent:
                yield following, words

    def links(self, state: State) -> tuple[list[str], Iterator[State]]:
        """The same in bulk: the words, and the state after each, be it finished or not."""
        words, masks = self.words_from[state & PLACE], self._masks_from[state & PLACE]
        if spent := self._spent(state):
            allowed = [mask & spent == spent for mask in masks]
            words, masks = list(compress(words, allowed)), list(compress(masks, allowed))
        return words, map(and_, masks, repeat(state | PLACE))

    def _spent(self, state: State) -> int:
        """The letters that the next word must avoid."""
        link = 1 << PLACE_BITS + (state & PLACE)
        return self.all_letters & ~(state | link) if self.perfect else 0

    def finishing(self, state: State) -> int:
        """The words that meet every need at once, as a bit set over `words_from`."""
        place = state & PLACE
        meeting = self._meeting[place]
        needs = state ^ place
        found = -1
        if self.perfect:
            size = (needs & self.all_letters).bit_count() + (place != self.opening)
            found = self._of_length[place][1 << size]
        while needs and found:
            need = needs & -needs
            found &= meeting[need]
            needs ^= need
        return found

    def _finishers(self, state: State) -> tuple[str, ...]:
        if not (state & self.all_letters and (found := self.finishing(state))):
            return ()
        return tuple(compress(self.words_from[state & PLACE], flags(found)))

    def might_finish(self, state: State, left: int) -> bool:
        """False where counting alone shows that exactly `left` more words cannot finish."""
        missing = (state & self.all_letters).bit_count() - (state & PLACE == self.opening)
        least, most = self._gain
        return (
            (state & self.all_included).bit_count() <= left
            and missing <= left * most
            and not (self.perfect and missing < left * least)
        )

    @cached_property
    def _gain(self) -> tuple[int, int]:
        """The fewest and the most letters that a word has besides its first."""
        gains = {(covers & self.all_letters).bit_count() - 1 for covers in self._covers.values()}
        return min(gains), max(gains)

    @cached_property
    def _meeting(self) -> list[dict[int, int]]:
        """For each place and need, the bit set of the words from there that meet the need."""
        width = self._everything.bit_length()
        return [transposed([self._covers[w] for w in words], width) for words in self.words_from]

    @cached_property
    def _of_length(self) -> list[dict[int, int]]:
        """The same for `1 << length`. Only perfect chains ask, and their words are short."""
        width = len(self.letters) + 2
        return [transposed([1 << len(w) for w in words], width) for words in self.words_from]

    @cached_property
    def _sieve(self) -> tuple[bytes, list[list[int]]]:
        """Which sets of the rarer letters one word can have, and which each move leaves over."""
        width = min(len(self.letters), SIEVE_LETTERS)
        rarer = (1 << width) - 1
        table = subsets_table((c >> PLACE_BITS & rarer for c in self._covers.values()), width)
        return table, [[m.mask >> PLACE_BITS & rarer for m in moves] for moves in self.moves_from]
