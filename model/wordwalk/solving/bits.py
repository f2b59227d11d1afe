"""Sets of small numbers as integers, which have a bit for each member."""

import re
from collections.abc import Collection, Iterator, Sequence

FEW = 48  # Up to so many members, taking them off one by one is faster than reading the digits.


def members(bits: int) -> Iterator[int]:
    """Yield the numbers in a set, from the smallest.

    >>> list(members(0b1101))
    [0, 2, 3]
    """
    if bits.bit_count() > FEW:
        yield from map(re.Match.start, re.finditer("1", bin(bits)[:1:-1]))
        return
    while bits:
        lowest = bits & -bits
        bits ^= lowest
        yield lowest.bit_length() - 1


def bits_of(numbers: Collection[int]) -> int:
    digits = bytearray(b"0") * (max(numbers, default=0) + 1)
    for number in numbers:
        digits[number] = 49  # The digit 1.
    return int(digits[::-1], 2)


def transposed(rows: Sequence[int], width: int) -> dict[int, int]:
    """Return, for each bit of the rows, the set of the rows that have that bit."""
    digits = "".join(map(f"{{:0{width}b}}".format, reversed(rows)))
    return {1 << bit: int("0" + digits[width - 1 - bit :: width], 2) for bit in range(width)}
