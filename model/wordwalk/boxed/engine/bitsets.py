"""Whole tables of bits, built without a Python step for each bit."""

from collections.abc import Sequence

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def flags(bits: int) -> bytes:
    """Return a byte for each bit, lowest first, as `itertools.compress` takes them."""
    return bin(bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


def transposed(rows: Sequence[int], width: int) -> dict[int, int]:
    """Return, for each bit of the rows, the set of the rows that have that bit."""
    digits = "".join(map(f"{{:0{width}b}}".format, reversed(rows)))
    return {1 << bit: int("0" + digits[width - 1 - bit :: width], 2) for bit in range(width)}
