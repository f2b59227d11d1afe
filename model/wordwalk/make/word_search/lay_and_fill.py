"""Laying words in one blank grid, and filling it so that nothing else can be found."""

from itertools import count
from random import Random

from wordwalk.clock import Clock
from wordwalk.content.message import message_cells
from wordwalk.errors import Impossible
from wordwalk.grid.constraints import Straight
from wordwalk.grid.grid import Grid, Rows, rows_of, tiles_of
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule
from wordwalk.make.word_search.accidents import Accidents, Laid
from wordwalk.make.word_search.audit import seen_in, strays
from wordwalk.make.word_search.filler import Filler, blocked_words, spelled_out
from wordwalk.make.word_search.free_places import CROWDED
from wordwalk.make.word_search.laying_solver import LayingSolver
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.outline import cells_in
from wordwalk.make.word_search.packing_solver import PackingSolver, can_pack
from wordwalk.solving.pyconstraint import BacktrackingSolver
from wordwalk.words.wordlist import WordList

TRIES_PER_CELL = 8
REFILLS = 60
PROVABLE_CELLS = 36  # Up to here, trying every layout may end in time.


class Hider:
    def __init__(
        self,
        layout: Layout,
        finding: Rule,
        hard: bool,
        avoided: WordList,
        random: Random,
        clock: Clock,
    ) -> None:
        self._layout, self._finding, self._random, self._clock = layout, finding, random, clock
        self._blank = layout.blank
        self._words = [*layout.words, *layout.inner_words]
        self._filler = Filler([*self._words, *filter(None, [layout.message])], hard, random)
        self._avoided = avoided
        self._is_wary = False
        self._accidents = self._watching_for(blocked_words())
        is_tight = layout.density > CROWDED
        solver = PackingSolver if is_tight and can_pack(layout.walk) else LayingSolver
        self._solver = solver(layout, self._objects_to, random, clock)

    def hide(self, rounds: int | None) -> tuple[Rows, tuple[Path, ...]] | None:
        """Return the filled rows and each word's path, or None if `rounds` tries fail."""
        problem = self._layout.problem(self._clock, self._solver)
        is_provable = rounds is None and cells_in(self._blank) <= PROVABLE_CELLS
        for _ in count() if rounds is None else range(rounds):
            if hidden := problem.getSolution():
                if rows := self._fill(hidden):
                    return rows, tuple(hidden[n] for n in range(len(hidden)))
            elif is_provable:
                self._require_a_layout()
                is_provable = False
        return None

    def _watching_for(self, unwanted: WordList) -> Accidents:
        lists = spelled_out(unwanted), tuple(map(tuple, self._words))
        return Accidents(lists, self._layout.walk.has(Straight), self._clock)

    def _objects_to(self, new: Laid, laid: Laid) -> bool:
        return bool(self._accidents.objects_to(new, laid))

    def _strays(self, grid: Grid, hidden: dict[int, Path], message: list[Cell]) -> list[Path]:
        """Return the paths that spell something by accident.

        Milder words are sought last, so that adding one changes only the cells that spell it.
        """
        where = hidden, message, self._finding, self._clock
        seen = seen_in(grid, self._avoided, self._finding, self._clock)
        blocked = [word for word in seen if word in blocked_words()]
        if found := list(strays(grid, self._words, blocked, *where)):
            return found
        if (found := list(strays(grid, [], seen, *where))) and not self._is_wary:
            self._is_wary = True
            self._accidents = self._watching_for(self._avoided)
        return found

    def _require_a_layout(self) -> None:
        """Raise Impossible if trying every layout shows in time that none holds all the words."""
        with self._clock.at_most(self._clock.timeout / 3):
            problem = self._layout.problem(self._clock, BacktrackingSolver(), is_listed=True)
            if not problem.getSolution():
                raise Impossible(
                    "no layout holds all the words; "
                    f"they need more than {self._blank.height} x {self._blank.width}"
                )

    def _fill(self, hidden: dict[int, Path]) -> Rows | None:
        """Return the rows with filler between the words.

        If the words themselves spell a stray, lift one of them and return None.
        """
        cells = message_cells(self._blank, hidden.values(), self._layout.message)
        message = dict(zip(cells, self._layout.message, strict=True))
        fixed = self._solver.placer.letters | message
        letters = self._with_near_misses() | message
        for _ in range(REFILLS):
            rows = self._rows(letters)
            if not (found := self._strays(Grid(rows), hidden, cells)):
                return rows
            if stuck := [path for path in found if fixed.keys() >= set(path)]:
                found = stuck
                break
            for path in found:
                letters.pop(self._random.choice([c for c in path if c not in fixed]), None)
        placer = self._solver.placer
        for path in found:
            if culprits := [n for n, own in placer.paths.items() if set(own) & set(path)]:
                self._solver.reject(self._random.choice(culprits))
        if len(placer.paths) == len(hidden) and message:  # Moving any word shifts the message.
            self._solver.reject(self._random.randrange(len(hidden)))
        return None

    def _with_near_misses(self) -> dict[Cell, str]:
        placer = self._solver.placer
        for index, miss in enumerate(self._filler.near_misses(), len(self._words)):
            path = next(placer.places(miss), None)
            if path and not self._objects_to(dict(zip(path, miss, strict=True)), placer.letters):
                placer.lay(index, miss, path)
        letters = dict(placer.letters)
        for index in [n for n in placer.paths if n >= len(self._words)]:
            placer.lift(index)
        return letters

    def _rows(self, letters: dict[Cell, str]) -> Rows:
        """Return the grid's rows, with filler in each cell that `letters` leaves empty."""
        for cell, _ in self._clock.paced(tiles_of(self._blank)):
            if cell not in letters:
                tries = (self._filler.letter() for _ in range(TRIES_PER_CELL))
                fitting = (t for t in tries if not self._objects_to({cell: t}, letters))
                letters[cell] = next(fitting, "") or self._filler.letter()
        return rows_of(letters, self._blank.height, self._blank.width)
