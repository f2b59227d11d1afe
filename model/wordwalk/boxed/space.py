"""The chains that a request allows, as moves between states.

How a chain can go on depends only on its last letter and on what it still needs: letters, and
words that it must include. A state packs both into an integer: `needs << 5 | last letter`.
Words with the same first letter, last letter and letter set change a state alike: one move.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import compress, repeat
from operator import and_
from typing import NamedTuple

from wordwalk.boxed.board import Puzzle, playable_words
from wordwalk.boxed.check import check, require_legal
from wordwalk.boxed.request import Request
from wordwalk.errors import Impossible, quoted

State = int
Chain = tuple[str, ...]

PLACE_BITS = 5
PLACE = (1 << PLACE_BITS) - 1
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Move(NamedTuple):
    covers: int  # The needs that it meets.
    end: int
    mask: int
    words: list[str]


class Space:
    """Every chain of a request is `prefix`, then a walk from `origin` to a state with no needs.

    Words and moves are tried in the order of `order(word)`, then of the alphabet.
    """

    def __init__(self, puzzle: Puzzle, request: Request, order: Callable[[str], int] = len) -> None:
        excluded = set(request.exclude)
        playable = playable_words(puzzle, min_length=request.min_length)
        words = [w for w in playable if w not in excluded]
        if request.perfect:
            words = [w for w in words if len(set(w)) == len(w)]
        words.sort(key=order)
        spelled = "".join(words)
        _refuse_the_plainly_impossible(puzzle, request, words, spelled)

        self.words = words
        self.perfect = request.perfect
        # The last start word is searched for like any other, as the only opening on offer.
        self.prefix: Chain = tuple(request.start[:-1])
        # Rare letters get the low bits, so that intersections run empty early.
        self.letters = "".join(sorted(puzzle.board.letters, key=spelled.count))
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
            w: self._everything ^ self.covers(w) | self.letters.index(w[-1]) for w in self.words
        }
        return [list(map(mask.__getitem__, words)) for words in self.words_from]

    def steps(self, state: State) -> Iterator[tuple[State, list[str]]]:
        """Each state that one more word leads to, short of finishing, with those words."""
        letters, spent, blank = self.all_letters, self._spent(state), state | PLACE
        for covers, _, mask, words in self.moves_from[state & PLACE]:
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
            found = self._of_length[place].get(size, 0)
        while needs and found:
            need = needs & -needs
            found &= meeting[need]
            needs ^= need
        return found

    def _finishers(self, state: State) -> tuple[str, ...]:
        if not (state & self.all_letters and (found := self.finishing(state))):
            return ()
        flags = bin(found)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)
        return tuple(compress(self.words_from[state & PLACE], flags))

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
        gains = {len(set(word)) - 1 for word in self.words}
        return min(gains), max(gains)

    @cached_property
    def _meeting(self) -> list[dict[int, int]]:
        """For each place and need, the bit set of the words from there that meet the need."""
        return [
            {bit: _bit_set([c in w for w in words]) for c, bit in self._letter_bit.items()}
            | {bit: _bit_set([w == word for w in words]) for word, bit in self.word_bit.items()}
            for words in self.words_from
        ]

    @cached_property
    def _of_length(self) -> list[dict[int, int]]:
        return [
            {size: _bit_set([len(w) == size for w in words]) for size in set(map(len, words))}
            for words in self.words_from
        ]


def _bit_set(flags: list[bool]) -> int:
    return int(b"0" + bytes(flags)[::-1].translate(bytes.maketrans(b"\0\1", b"01")), 2)


def _refuse_the_plainly_impossible(
    puzzle: Puzzle, request: Request, words: list[str], spelled: str
) -> None:
    if request.start:
        require_legal(puzzle, request.start)
        walk = request.start[0][0] + "".join(word[1:] for word in request.start)
        if request.perfect and len(set(walk)) < len(walk):
            raise Impossible("the start touches a letter twice, so it cannot be perfect")
    if request.length is not None and request.length < len(request.start):
        raise Impossible(f"the start alone has {len(request.start)} words")
    for word in (*request.start, *request.include):
        if word not in words:
            if reason := check(puzzle, [word]).reason:
                raise Impossible(reason.replace("word 1, ", "the word to include, ", 1))
            raise Impossible(f"the other options rule out {quoted(word)}")
    if absent := [letter for letter in sorted(puzzle.board.letters) if letter not in spelled]:
        raise Impossible(f"no playable word has {' or '.join(absent)}")
