"""Colours. Pictures bring their own paper, so they read on light and dark pages alike."""

PAPER, INK, MUTED, FAINT, TILE = "#ffffff", "#1c1c21", "#62626c", "#c9c9d1", "#f0f0f4"
EDGE = "#9a9aa6"
BLACK, GHOST, SHADE = "#000000", "#b4b4b4", "#dcdcdc"  # For print.

# Okabe and Ito's colour-blind-safe set without its pale yellow, then three of Paul Tol's.
_WORD_COLOURS = [
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#56b4e9",
    "#444444",
    "#882255",
    "#999933",
    "#332288",
]
_DASHES = ["none", "7 5", "1 6"]


def colour_of(word_index: int) -> str:
    return _WORD_COLOURS[word_index % len(_WORD_COLOURS)]


def text_colour_of(word_index: int) -> str:
    """Return a darker shade of a word's colour, since small pale figures are hard to read."""
    channels = bytes.fromhex(colour_of(word_index)[1:])
    return "#" + bytes(channel * 2 // 3 for channel in channels).hex()


def dashes_of(word_index: int) -> str:
    """Return the pattern of a word's line, which changes each time that the colours run out."""
    return _DASHES[word_index // len(_WORD_COLOURS) % len(_DASHES)]
