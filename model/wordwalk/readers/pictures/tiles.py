"""What only a game's tiles need: dice in a tray lie any way up, and a finger draws over letters."""

import cmath
from collections.abc import Iterator
from itertools import compress, product

import numpy as np
from more_itertools import all_equal

from wordwalk.grid.moves import moved
from wordwalk.readers.pictures.glyphs import Glyph, glyphs_of
from wordwalk.readers.pictures.ink import Pixels, colours_around
from wordwalk.readers.pictures.lattice import Lattice, Place, Spot, letter_size, size_of, turned
from wordwalk.readers.pictures.letters import CLEAR, SURE, Odds, OddsByPlace, read_dice

TURN_INTO_OTHERS = set("mwnz")
STRAY_COLOUR = 20  # Levels, of 255, away from any mixture of a tile's two colours.


def whole_tray(lattice: Lattice, picture: Pixels) -> Lattice:
    """Return the lattice grown to a square, where a tray's walls or a trace hid its outer rows."""
    height, width = size_of(lattice)
    size = letter_size(lattice)
    corners = [
        colours_around(picture, s.at + (s.across + s.down) / 2, size / 3) for s in lattice.values()
    ]
    tray = np.median(corners, axis=(0, 1))
    face = np.median(_faces(lattice, picture, size), axis=0)
    if height == width or np.linalg.norm(face - tray) < STRAY_COLOUR:
        return lattice
    for rows, columns in [(-1, 0), (1, 0)] if height < width else [(0, -1), (0, 1)]:
        beyond = {
            (r + rows, c + columns): Spot(at + rows * down + columns * across, across, down, None)
            for (r, c), (at, across, down, _) in lattice.items()
            if (r + rows, c + columns) not in lattice
        }
        faces = _faces(beyond, picture, size)
        inked = have_ink(lattice | beyond, picture)
        are_tiles = np.linalg.norm(faces - face, axis=1) < np.linalg.norm(faces - tray, axis=1)
        if (are_tiles & [place in inked for place in beyond]).mean() > 0.5:
            spots = (lattice | beyond).items()
            larger = {(r + (rows < 0), c + (columns < 0)): spot for (r, c), spot in spots}
            return whole_tray(larger, picture)
    return lattice


def any_way_up(
    lattice: Lattice, grey: Pixels, upright: OddsByPlace
) -> tuple[Lattice, OddsByPlace] | None:
    """Read dice that lie turned. Return the tray and each die's odds, or None if none are."""
    if not all_equal(size_of(lattice)):
        return None
    glyphs = glyphs_of(lattice, grey)
    poor = [p for p in lattice if p not in glyphs or _as_a_die(upright[p], glyphs[p]).best() < SURE]
    if len(poor) < 2:
        return None
    dice = {p: s._replace(at=(s.mark or s).at) for p, s in lattice.items()}
    turns = []
    for _ in range(4):
        dice = {p: s._replace(across=s.down, down=-s.across) for p, s in dice.items()}
        glyphs = glyphs_of(dice, grey)
        read = read_dice([*glyphs.values()])
        turns.append({p: _as_a_die(odds, glyphs[p]) for p, odds in zip(glyphs, read, strict=True)})
    mended = sum(any(turn.get(place, Odds()).best() > CLEAR for turn in turns) for place in poor)
    if mended < max(2, 0.4 * len(poor)):  # In a blurred picture, a few turn out better by luck.
        return None
    every = {place: _together([turn.get(place, Odds()) for turn in turns]) for place in lattice}
    poor += [place for place in lattice if every[place].likeliest() in TURN_INTO_OTHERS]
    every |= {p: every[p].doubted() for p in poor}  # A mending too may be luck.
    by_centre = {lattice[place].at: odds for place, odds in every.items()}
    while abs(cmath.phase(lattice[0, 0].across)) > cmath.pi / 3:  # Most dice may lie one way.
        lattice = turned(lattice)
    return lattice, {place: by_centre[spot.at] for place, spot in lattice.items()}


def _as_a_die(odds: Odds, glyph: Glyph) -> Odds:
    """Return a die's odds, lowered if its letter is wider than tall, and so may lie sideways."""
    is_wide = glyph.pieces == 1 and glyph.pixels.shape[1] - 2 > 1.08 * glyph.height
    return odds.times(0.8) if is_wide and odds.likeliest() not in ("m", "w") else odds


def _together(turns: list[Odds]) -> Odds:
    """Merge the odds of a die's four turns. If two clear ones differ, neither is sure."""
    total = sum(odds.best() ** 8 for odds in turns) or 1
    return sum((odds.times(odds.best() ** 8 / total) for odds in turns), Odds())


def drawn_over(lattice: Lattice, picture: Pixels) -> list[Place]:
    """Return the cells whose letter has a third colour on it, or that such a line leads into."""
    stray = list(map(_stray_share, _letter_patches(lattice, picture)))
    drawn = list(compress(lattice, stray > 0.05 + 3 * np.median(stray)))
    faces = _faces(lattice, picture, letter_size(lattice))
    for place, colour in _line_ends(lattice, picture):
        # A line in a tile's own colour, as Strands draws, runs behind the letters.
        if np.linalg.norm(faces - colour, axis=1).min() > STRAY_COLOUR:
            drawn.append(place)
    return list(dict.fromkeys(drawn))


def have_ink(lattice: Lattice, picture: Pixels) -> list[Place]:
    """Return the cells that are no holes, whether or not a letter was found in them."""
    contrasts = np.mean(_letter_patches(lattice, picture), axis=2).std(axis=1)
    return list(compress(lattice, contrasts > np.median(contrasts) / 2))


def _letter_patches(lattice: Lattice, picture: Pixels) -> list[Pixels]:
    size = letter_size(lattice)
    return [colours_around(picture, spot.at, size / 2) for spot in lattice.values()]


def _line_ends(lattice: Lattice, picture: Pixels) -> Iterator[tuple[Place, Pixels]]:
    """Yield each cell that has an unusual colour between it and a neighbour, with that colour.

    It is looked for in the gap between the tiles, and on both of their rims.
    """

    def colour(pair: tuple[Place, Place], share: float) -> Pixels:
        start, end = (lattice[place].at for place in pair)
        return np.median(colours_around(picture, start + share * (end - start), 3), axis=0)

    for steps, shares in product([[(0, 1), (1, 0)], [(1, 1), (1, -1)]], [[0.5], [0.36, 0.64]]):
        pairs = [(place, moved(place, step)) for place in lattice for step in steps]
        pairs = [pair for pair in pairs if pair[1] in lattice]
        colours = np.array([[colour(pair, share) for share in shares] for pair in pairs])
        apart = np.linalg.norm(colours - np.median(colours, axis=0), axis=2).min(axis=1)
        least = 3 * STRAY_COLOUR if len(shares) == 1 else STRAY_COLOUR
        for n in np.flatnonzero(apart > least + 4 * np.median(apart)):
            yield from ((place, colours[n, 0]) for place in pairs[n])


def _faces(lattice: Lattice, picture: Pixels, size: float) -> Pixels:
    """Return the colour around each cell's letter."""
    ring = [cmath.rect(0.8 * size, n * cmath.tau / 16) for n in range(16)]
    around = [
        [colours_around(picture, spot.at + to, 0)[0] for to in ring] for spot in lattice.values()
    ]
    return np.median(around, axis=1)


def _stray_share(colours: Pixels) -> float:
    colours = colours - colours.mean(axis=0)
    _, axes = np.linalg.eigh(colours.T @ colours)  # The last runs from ink to paper.
    return float((np.linalg.norm(colours @ axes[:, :2], axis=1) > STRAY_COLOUR).mean())
