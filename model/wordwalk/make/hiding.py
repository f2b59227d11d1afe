"""Laying words in one blank grid, and filling it so that nothing else can be found."""

from collections.abc import Sequence
from itertools import count
from random import Random

from wordwalk.clock import Clock
from wordwalk.errors import Impossible
from wordwalk.grid.grid import Grid
from wordwalk.grid.moves import Cell, Path
from wordwalk.grid.rules import Rule
from wordwalk.make.accidents import BentAccidents, StraightAccidents
from wordwalk.make.audit import require_found, strays
from wordwalk.make.filler import Filler, blocked_words
from wordwalk.make.outline import cells_in
from wordwalk.make.placement import LayingSolver, Word, placement_problem
from wordwalk.solving.pyconstraint import BacktrackingSolver

Rows = list[list[str]]

# Rounds, not seconds, so that a seed means the same on every machine.
ROUNDS_BEFORE_GROWING = 40
TRIES_PER_CELL = 8
REFILLS = 60
PROVABLE_CELLS = 36  # Up to here, trying every layout may end in time.


class Hider:
    def __init__(
        self,
        words: Sequence[Word],
        blank: Grid,
        laying: Rule,
        finding: Rule,
        hard: bool,
        random: Random,
        clock: Clock,
    ) -> None:
        self._words, self._blank, self._laying, self._finding = words, blank, laying, finding
        self._random, self._clock = random, clock
        self._filler = Filler(words, hard, random)
        unwanted = [*blocked_words(), *words]
        accidents = (
            StraightAccidents(unwanted) if laying.straight else BentAccidents(unwanted, clock)
        )
        self._objects_to = accidents.objects_to
        self._solver = LayingSolver(words, blank, laying, self._objects_to, random, clock)

    def hide(self, patient: bool) -> tuple[Rows, tuple[Path, ...]] | None:
        """The rows and each word's path. Unless patient, it gives up after a while."""
        problem = placement_problem(self._words, self._blank, self._laying, self._clock)
        problem.setSolver(self._solver)
        may_be_impossible = patient and cells_in(self._blank) <= PROVABLE_CELLS
        for _ in count() if patient else range(ROUNDS_BEFORE_GROWING):
            if hidden := problem.getSolution():
                if rows := self._fill(hidden):
                    return rows, tuple(hidden[n] for n in range(len(hidden)))
            elif may_be_impossible:
                may_be_impossible = False
                self._require_a_layout()
        return None

    def _require_a_layout(self) -> None:
        """Only exhaustive search can prove a no. It never finds the layout that is used."""
        with self._clock.at_most(self._clock.timeout / 3):
            problem = placement_problem(self._words, self._blank, self._laying, self._clock)
            problem.setSolver(BacktrackingSolver())
            if not problem.getSolution():
                size = f"{self._blank.height} x {self._blank.width}"
                raise Impossible(f"no layout holds all the words; they need more than {size}")

    def _fill(self, hidden: dict[int, Path]) -> Rows | None:
        """None if the words themselves spell a stray; one of those at fault is then lifted."""
        fixed = dict(self._solver.placer.letters)
        letters = self._with_near_misses()
        for _ in range(REFILLS):
            rows = self._rows(letters)
            if not (
                found := list(strays(Grid(rows), self._words, hidden, self._finding, self._clock))
            ):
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
