"""What only a game's tiles need: dice in a tray lie any way up, and a finger draws over letters."""

from collections.abc import Iterator

import cv2
import numpy as np

from wordwalk.readers.pictures.glyphs import glyphs_of
from wordwalk.readers.pictures.ink import Pixels
from wordwalk.readers.pictures.lattice import SLACK, Lattice, Place, Spot, size_of
from wordwalk.readers.pictures.letters import CLEAR, SURE, Odds, read_letters
from wordwalk.readers.pictures.marks import Marks

MOST_TILES = 49
TURN_INTO_OTHERS = set("mwnz")
STRAY_COLOUR = 20  # Levels, of 255, away from any mixture of a tile's two colours.


def whole_tray(lattice: Lattice, marks: Marks) -> Lattice:
    """A tray is square, but its walls can crowd an outer row of dice out of the lattice."""
    height, width = size_of(lattice)
    if abs(height - width) != 1:
        return lattice
    size = _letter_size(lattice)
    for rows, columns in [(-1, 0), (1, 0)] if height < width else [(0, -1), (0, 1)]:
        beyond: Lattice = {}
        for (r, c), (at, across, down, _) in lattice.items():
            if (place := (r + rows, c + columns)) not in lattice:
                aim = at + rows * down + columns * across
                for mark in marks.near(aim, SLACK * abs(across), size)[:1]:
                    beyond[place] = Spot(mark.at, across, down, mark)
        if len(beyond) == max(height, width):
            spots = (lattice | beyond).items()
            return {(r + (rows < 0), c + (columns < 0)): spot for (r, c), spot in spots}
    return lattice


def any_way_up(
    lattice: Lattice, grey: Pixels, upright: dict[Place, Odds]
) -> dict[Place, Odds] | None:
    """The odds of every turn together, if some dice read only when they are turned."""
    poor = [place for place in lattice if upright.get(place, Odds()).best() < SURE]
    if len(poor) < 2 or len(set(size_of(lattice))) > 1:
        return None
    turns = [upright]
    for _ in range(3):
        lattice = {p: s._replace(across=s.down, down=-s.across) for p, s in lattice.items()}
        glyphs = glyphs_of(lattice, grey)
        turns.append(dict(zip(glyphs, read_letters([*glyphs.values()], again=False), strict=True)))
    mended = sum(any(turn.get(place, Odds()).best() > CLEAR for turn in turns) for place in poor)
    if mended < max(2, 0.4 * len(poor)):  # In a blurred picture, a few turn out better by luck.
        return None
    every = {place: _together([turn.get(place, Odds()) for turn in turns]) for place in lattice}
    poor += [place for place in lattice if set(every[place].ranked()[:1]) & TURN_INTO_OTHERS]
    return every | {p: every[p].doubted() for p in poor}  # A mending too may be luck.


def _together(turns: list[Odds]) -> Odds:
    """A clear turn outweighs the others. If two differ, as M and W do, neither is sure."""
    total = sum(odds.best() ** 8 for odds in turns) or 1
    return sum((odds.times(odds.best() ** 8 / total) for odds in turns), Odds())


def drawn_over(lattice: Lattice, picture: Pixels) -> list[Place]:
    """The cells whose letter has a third colour on it, or that a line of one leads into."""
    size = _letter_size(lattice)
    patches = {place: _patch(picture, spot.at, size / 2) for place, spot in lattice.items()}
    stray = {place: _stray_share(patch) for place, patch in patches.items()}
    usual = np.median(list(stray.values()))
    drawn = [place for place, share in stray.items() if share > 0.05 + 3 * usual]
    faces = np.median([_patch(picture, spot.at, 0.7 * size) for spot in lattice.values()], axis=1)
    for place, colour in _line_ends(lattice, picture):
        # A line in a tile's own colour, as Strands draws, runs behind the letters.
        if np.linalg.norm(faces - colour, axis=1).min() > STRAY_COLOUR:
            drawn.append(place)
    return list(dict.fromkeys(drawn))


def have_ink(lattice: Lattice, picture: Pixels) -> list[Place]:
    """The cells that are no holes, whether or not a letter was found in them."""
    size = _letter_size(lattice)
    patches = {place: _patch(picture, spot.at, size / 2) for place, spot in lattice.items()}
    contrasts = {place: patch.mean(axis=1).std() for place, patch in patches.items()}
    usual = np.median(list(contrasts.values()))
    return [place for place, contrast in contrasts.items() if contrast > usual / 2]


def _line_ends(lattice: Lattice, picture: Pixels) -> Iterator[tuple[Place, Pixels]]:
    """Each cell beside a gap whose colour is unlike that of the other gaps, with that colour."""
    for steps in [(0, 1), (1, 0)], [(1, 1), (1, -1)]:
        pairs = [((r, c), (r + down, c + across)) for r, c in lattice for down, across in steps]
        pairs = [pair for pair in pairs if pair[1] in lattice]
        gaps = (_patch(picture, (lattice[a].at + lattice[b].at) / 2, 3) for a, b in pairs)
        colours = np.array([np.median(gap, axis=0) for gap in gaps])
        apart = np.linalg.norm(colours - np.median(colours, axis=0), axis=1)
        for n in np.flatnonzero(apart > 3 * STRAY_COLOUR + 4 * np.median(apart)):
            yield from ((place, colours[n]) for place in pairs[n])


def _letter_size(lattice: Lattice) -> float:
    return float(np.median([spot.mark.size for spot in lattice.values() if spot.mark]))


def _patch(picture: Pixels, at: complex, reach: float) -> Pixels:
    """The colours of some pixels around a point."""
    side = max(1, int(2 * reach))
    return cv2.getRectSubPix(picture, (side, side), (at.real, at.imag))[::2, ::2].reshape(-1, 3)


def _stray_share(colours: Pixels) -> float:
    colours = colours - colours.mean(axis=0)
    _, axes = np.linalg.eigh(colours.T @ colours)  # The last runs from ink to paper.
    return float((np.linalg.norm(colours @ axes[:, :2], axis=1) > STRAY_COLOUR).mean())
