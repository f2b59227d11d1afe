"""Sizes of paper, in points."""

import re

from wordwalk.errors import InputError, quoted

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
SMALLEST, LARGEST = 4, 50  # Inches.
USUAL_SIZES = ("6x9", "7x10", "letter", "a4", "11x17", "24x36")  # To suggest, from the smallest up.

_POINTS = {"": 72, "in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_LENGTH = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_SIZE = re.compile(rf"{_LENGTH}(?:in|mm|cm)?[x×]{_LENGTH}(in|mm|cm|)")


def paper_size(name: str) -> tuple[float, float]:
    """Return the width and the height of a paper, in points.

    >>> paper_size("6x9"), paper_size("148 x 210 mm")
    ((432, 648), (419.5, 595.3))
    """
    if (text := "".join(name.lower().split())) in PAPERS:
        return PAPERS[text]
    if not (found := _SIZE.fullmatch(text)):
        raise InputError(
            f"unknown paper {quoted(name)}; "
            "choose a4, letter, or a width and height, such as 6x9 in inches or 148x210mm"
        )
    width, height = (round(float(side) * _POINTS[found[3]], 1) for side in found.group(1, 2))
    if not all(SMALLEST * 72 <= side <= LARGEST * 72 for side in (width, height)):
        raise InputError(
            f"paper {quoted(name)}: each side is {SMALLEST} to {LARGEST} inches; "
            "for millimetres, write as in 148x210mm"
        )
    return (int(width), int(height)) if width % 1 == height % 1 == 0 else (width, height)
