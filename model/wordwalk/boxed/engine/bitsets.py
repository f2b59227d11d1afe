"""Whole tables of bits, built without a Python step for each bit."""

from collections.abc import Iterable, Sequence

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def flags(bits: int) -> bytes:
    """A byte for each bit, lowest first, as `itertools.compress` takes them."""
    return bin(bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


def transposed(rows: Sequence[int], width: int) -> dict[int, int]:
    """For each bit of the rows, the set of rows that have it."""
    digits = "".join(map(f"{{:0{width}b}}".format, reversed(rows)))
    return {1 << bit: int("0" + digits[width - 1 - bit :: width], 2) for bit in range(width)}


def subsets_table(sets: Iterable[int], width: int) -> bytes:
    """A flag for every set of `width` bits: whether it lies within one of these sets."""
    size = 1 << width
    given = bytearray(size)
    for bits in sets:
        given[bits] = 1
    table = int.from_bytes(given, "little")
    for bit in (1 << n for n in range(width)):
        lacking_bit = int.from_bytes((b"\1" * bit + b"\0" * bit) * (size // bit // 2), "little")
        table |= table >> 8 * bit & lacking_bit
    return table.to_bytes(size, "little")
