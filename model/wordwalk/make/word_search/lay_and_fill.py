"""Laying words in one blank grid, and filling it so that nothing else can be found."""

from itertools import count
from random import Random

from wordwalk.clock import Clock
from wordwalk.errors import Impossible
from wordwalk.grid.constraints import Straight
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule
from wordwalk.made.message import message_cells
from wordwalk.make.word_search.accidents import BentAccidents, Letters, StraightAccidents
from wordwalk.make.word_search.audit import require_found, seen_in, strays
from wordwalk.make.word_search.filler import Filler, blocked_words
from wordwalk.make.word_search.free_places import CROWDED
from wordwalk.make.word_search.laying_solver import LayingSolver, LayoutSolver
from wordwalk.make.word_search.layout import Layout
from wordwalk.make.word_search.outline import Word, cells_in
from wordwalk.make.word_search.packing_solver import PackingSolver, can_pack
from wordwalk.solving.pyconstraint import BacktrackingSolver
from wordwalk.words.spelling import clusters
from wordwalk.words.wordlist import WordList

Rows = list[list[str]]

TRIES_PER_CELL = 8
REFILLS = 60
PROVABLE_CELLS = 36  # Up to here, trying every layout may end in time.

# A seed must keep its puzzle. So the stronger methods are used only where the plain one fails.
MANY_PAIRS = 3_000  # Words of two letters, times all words.
ROUNDS_BEFORE_WIDENING = 3
MANY_WORDS = 20
PACKED = 1.1  # Letters for each cell.
PLAIN_TRIES = 50  # Rounds without a layout, times words, before such a grid is packed.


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
        self._blank, self._words = layout.blank, [*layout.words, *layout.inner_words]
        self._filler = Filler([*self._words, *filter(None, [layout.message])], hard, random)
        self._avoided, self._is_wary = avoided, False
        self._accidents = self._watching_for([])
        self._solver: LayoutSolver = LayingSolver(layout, self._objects_to, random, clock)

    def hide(self, rounds: int | None) -> tuple[Rows, tuple[Path, ...]] | None:
        """The rows and each word's path. Rounds, unlike seconds, are alike on every machine."""
        problem = self._layout.problem(self._clock, self._solver)
        is_provable = rounds is None and cells_in(self._blank) <= PROVABLE_CELLS
        in_vain = 0
        for done in count() if rounds is None else range(rounds):
            if isinstance(self._solver, LayingSolver) and self._is_time_to_pack(in_vain):
                self._solver = PackingSolver(
                    self._layout, self._objects_to, self._random, self._clock
                )
            if done == ROUNDS_BEFORE_WIDENING:
                self._filler.widen()
            problem.setSolver(self._solver)
            if hidden := problem.getSolution():
                if rows := self._fill(hidden):
                    return rows, tuple(hidden[n] for n in range(len(hidden)))
            elif (in_vain := in_vain + 1) == 1 and is_provable:
                self._require_a_layout()
        return None

    def _watching_for(self, avoided: list[Word]) -> StraightAccidents | BentAccidents:
        words = self._words
        unwanted, pairs = avoided or blocked_words(), [w for w in words if len(w) == 2]
        if not self._layout.walk.has(Straight):
            return BentAccidents([*unwanted, *words], self._clock)
        if not self._layout.message and len(pairs) * len(words) < MANY_PAIRS:
            pairs = []
        pairs += [word for word in avoided if len(word) == 2]
        return StraightAccidents(tuple(map(tuple, unwanted)), tuple(map(tuple, words)), pairs)

    def _objects_to(self, new: Letters, laid: Letters) -> bool:
        return self._accidents.objects_to(new, laid)

    def _strays(self, grid: Grid, hidden: dict[int, Path], message: list[Cell]) -> list[Path]:
        """Avoided words, unless they are blocked, count only in a grid that is otherwise done.

        So a seed gives the same puzzle whatever is avoided, but for the cells that spell those.
        """
        where = hidden, message, self._finding, self._clock
        seen = seen_in(grid, self._avoided, self._finding, self._clock)
        blocked = [word for word in seen if word in blocked_words()]
        if found := list(strays(grid, self._words, blocked, *where)):
            return found
        if (found := list(strays(grid, [], seen, *where))) and not self._is_wary:
            self._is_wary = True
            self._accidents = self._watching_for(list(map(clusters, self._avoided)))
        return found

    def _is_time_to_pack(self, rounds: int) -> bool:
        layout, words = self._layout, len(self._words)
        if not can_pack(layout.walk):
            return False
        if layout.message:
            return layout.density > CROWDED
        return layout.density > PACKED and words >= MANY_WORDS and rounds * words >= PLAIN_TRIES

    def _require_a_layout(self) -> None:
        """Only exhaustive search can prove a no. It never finds the layout that is used."""
        with self._clock.at_most(self._clock.timeout / 3):
            problem = self._layout.problem(self._clock, BacktrackingSolver(), is_listed=True)
            if not problem.getSolution():
                size = f"{self._blank.height} x {self._blank.width}"
                raise Impossible(f"no layout holds all the words; they need more than {size}")

    def _fill(self, hidden: dict[int, Path]) -> Rows | None:
        """None if the words themselves spell a stray; one of those at fault is then lifted."""
        cells = message_cells(self._blank, hidden.values(), self._layout.message)
        message = dict(zip(cells, self._layout.message, strict=True))
        fixed = self._solver.placer.letters | message
        letters = self._with_near_misses() | message
        for _ in range(REFILLS):
            rows = self._rows(letters)
            if not (found := self._strays(Grid(rows), hidden, cells)):
                require_found(Grid(rows), self._words, self._finding)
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
        """Every cell that has no letter yet gets one."""
        rows = []
        for r, row in enumerate(self._blank.rows, 1):
            self._clock.check()
            cells = [Cell(r, c) if tile else None for c, tile in enumerate(row, 1)]
            for cell in cells:
                if cell and cell not in letters:
                    tries = (self._filler.letter() for _ in range(TRIES_PER_CELL))
                    fitting = (t for t in tries if not self._objects_to({cell: t}, letters))
                    letters[cell] = next(fitting, "") or self._filler.letter()
            rows.append([letters[cell] if cell else "" for cell in cells])
        return rows
