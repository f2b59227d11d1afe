"""The likely letters of each glyph. Glyphs are set side by side, as the recogniser expects text."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np
from more_itertools import sliced, unique_justseen

from wordwalk.clock import Clock
from wordwalk.readers.pictures import recogniser
from wordwalk.readers.pictures.glyphs import LETTER, Glyph
from wordwalk.readers.pictures.lattice import Place
from wordwalk.words.spelling import script_of

SURE = 0.9
CLEAR = 0.97  # Such a letter needs no second look.
GAP = 11  # Pixels between glyphs.
PER_LINE = 16
LONG_TILES = ["Qu", "QU", "qu", "Th", "He", "In", "Er", "An", "Ch"]  # As Boggle has.

# What the recogniser says of a letter that has no neighbours to tell it apart.
_ALIKE = {
    script: dict(zip(seen, meant, strict=True))
    for script, seen, meant in [
        ("LATIN", "l1|!ı0〇52869×()", "IIIIIOOSZBGQXCD"),
        ("small", "I1|0〇95×", "llloogsx"),
        ("GREEK", "ABEZHIl1KMNO0PTYXov∑∏△", "ΑΒΕΖΗΙΙΙΚΜΝΟΟΡΤΥΧονΣΠΔ"),
        ("CYRILLIC", "ABE3KMHO0PCTYXaeopcyx", "АВЕЗКМНООРСТУХаеорсух"),
    ]
}


class Odds(dict[str, float]):
    """How likely each tile is. They add up to less than 1 for what may be no letter."""

    def __missing__(self, tile: str) -> float:
        return 0

    def __add__(self, other: "Odds") -> "Odds":
        return Odds({tile: self[tile] + other[tile] for tile in self | other})

    def times(self, factor: float) -> "Odds":
        return Odds({tile: chance * factor for tile, chance in self.items()})

    def doubted(self) -> "Odds":
        return self.times(SURE - 0.01)

    def best(self) -> float:
        return max(self.values(), default=0)

    def total(self) -> float:
        return sum(self.values())

    def ranked(self) -> list[str]:
        return sorted(self, key=self.__getitem__, reverse=True)

    def likeliest(self) -> str:
        return max(self, key=self.__getitem__, default="")

    def runners_up(self) -> list[str]:
        """Return the tiles to offer in place of the likeliest."""
        return [tile for tile in self.ranked()[1:4] if self[tile] > 0.02]


UNREAD = Odds(x=0.001)  # A cell that has a letter, though none can be made out.
OddsByPlace = dict[Place, Odds]


def read_dice(glyphs: Sequence[Glyph]) -> list[Odds]:
    """Return each die's odds as a Latin capital, though a turned one may look foreign."""
    # Among many sideways letters, the recogniser fails on those that are upright.
    upright = np.full((recogniser.HEIGHT, 22), 255, np.uint8)
    cv2.putText(upright, "R", (-1, 36), cv2.FONT_HERSHEY_SIMPLEX, 1.1, (0,), 3, cv2.LINE_AA)
    between = Glyph(upright, 1, LETTER, 0, 1, False)
    raw = _scored([one for glyph in glyphs for one in (between, glyph)])[1::2]
    return [_as_tiles(*pair, False, "LATIN") for pair in zip(raw, glyphs, strict=True)]


def read_letters(glyphs: Sequence[Glyph], again: bool = True) -> list[Odds]:
    """Return each glyph's odds. With `again`, the doubtful ones are read twice more."""
    raw = _scored(glyphs)
    total = sum(raw, Odds())
    is_small = sum(total[c] for c in "abdefghnqrt") > sum(total[c] for c in "ABDEFGHNQRT")
    # Many Greek and Cyrillic letters pass for Latin ones, so a few that cannot are enough.
    likeliest = [odds.likeliest() for odds in raw]
    alike = {*_ALIKE["GREEK"].values(), *_ALIKE["CYRILLIC"].values(), *_ALIKE["LATIN"]}
    scripts = Counter(_script(c) for c in likeliest if c.isalpha() and c not in alike)
    scripts["LATIN"] //= 3
    script = max(["LATIN", *scripts], key=scripts.__getitem__)
    found = [_as_tiles(*pair, is_small, script) for pair in zip(raw, glyphs, strict=True)]
    if again:  # The recogniser leans on a letter's neighbours, so a doubtful one gets others.
        doubtful = [n for n, odds in enumerate(found) if odds.best() < CLEAR]
        clear = sorted(set(range(len(glyphs))) - set(doubtful)) or doubtful
        random = Random(0)
        doubtful = doubtful[: 20 + len(glyphs) // 4]
        order = [m for n in doubtful * 2 for m in (random.choice(clear), n)]
        for n, seen in list(zip(order, _scored([glyphs[m] for m in order]), strict=True))[1::2]:
            found[n] += _as_tiles(seen, glyphs[n], is_small, script)
        for n in doubtful:
            found[n] = found[n].times(1 / 3)
    return found


def _scored(glyphs: Sequence[Glyph]) -> list[Odds]:
    """Return, for each glyph, the characters that the recogniser sees in it."""
    characters = recogniser.characters()
    found: list[Odds] = []
    clock = Clock()
    for line in sliced(glyphs, PER_LINE):
        clock.report(len(found), len(glyphs), "letters read")
        parts = [
            np.pad(g.pixels, [(0, 0), (GAP // 2, GAP - GAP // 2)], constant_values=255)
            for g in line
        ]
        strip = np.pad(np.hstack(parts), [(0, 0), (8, 16)], constant_values=255)
        scores = recogniser.scores(strip)
        ends = 8 + np.cumsum([0, *(part.shape[1] for part in parts)])
        ends = np.rint(ends * len(scores) / strip.shape[1]).astype(int)
        for glyph, start, end in zip(line, ends, ends[1:], strict=False):
            frames = scores[start : max(end, start + 1), 1:-1]
            best = frames[frames.sum(axis=1).argmax()]
            odds = Odds()
            mass = float(best.sum())
            for n in np.argpartition(best, -8)[-8:]:  # The rest of the frame says "no character".
                odds[characters[n + 1]] += float(best[n]) / (mass if mass > 0.3 else 1)
            each = (characters[f.argmax() + 1] if f.max() > 0.5 else "" for f in frames)
            seen = "".join(unique_justseen(each))
            is_wide = glyph.pixels.shape[1] > (0.8 if glyph.pieces > 1 else 1.3) * LETTER
            has_a_u = glyph.has_a_small_letter or glyph.pixels.shape[1] > 1.35 * LETTER
            if seen[:1] == "Q" and has_a_u:
                seen = "Qu"
                is_wide = True
            found.append(_as_a_long_tile(seen, odds, glyph) if is_wide and seen[1:] else odds)
    return found


def _as_a_long_tile(seen: str, first: Odds, glyph: Glyph) -> Odds:
    """Return the odds of a cell that showed several characters. Only usual tiles are sure."""
    if seen in LONG_TILES:
        return Odds({seen.lower(): 1})
    if glyph.pieces == 1:  # A wide letter can be read as two.
        return first
    return first.times(0.3) + Odds({seen.lower(): 0.7} if len(seen) == 2 and seen.isalpha() else {})


def _as_tiles(raw: Odds, glyph: Glyph, is_small: bool, script: str) -> Odds:
    odds = Odds()
    alike = _ALIKE.get("small" if is_small and script == "LATIN" else script, {})
    for character, chance in raw.items():
        letter = alike.get(character, character).lower()
        if letter == "l" and is_small and glyph.height < 0.85 * LETTER:
            letter = "i"  # Where rows are close, its dot is cut off.
        if letter == "i" and glyph.pixels.shape[1] > 0.75 * LETTER:
            chance *= 0.95  # So wide an I gets a second look.
        if character in ("b", "d", "m", "q") and not is_small:
            chance *= 0.8  # It may be a P or an E that is turned.
        if letter.isalpha() and _script(letter) == script:
            plain, *accents = list(unicodedata.normalize("NFD", letter))
            is_above = 230 in map(unicodedata.combining, accents)
            odds[plain if is_above and not glyph.has_accent else letter] += chance
    if glyph.pixels.shape[1] < 0.36 * LETTER and script == "LATIN" and glyph.pieces == 1:
        # A lone stroke is often passed over altogether.
        odds["l" if is_small and not glyph.has_accent else "i"] += max(0, 1 - odds.total())
    return odds


def _script(character: str) -> str:
    name = script_of(character)
    return "CJK" if name in ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA") else name
