"""Strands puzzles of our own: words laid end to end along a random path through every cell."""

import json
from random import Random

THEMES = [
    "orchestra violin trumpet cello flute clarinet trombone",
    "gardentools shovel rake trowel shears pitchfork sickle",
    "solarsystem mercury venus saturn neptune comet jupiter",
]


def laid(theme, seed=0):
    """The rows, and each word's cells from 0. The first word is the spangram."""
    words, random = theme.split(), Random(seed)
    path = [(row, column) for row in range(8) for column in range(6)[:: 1 - row % 2 * 2]]
    while True:
        for _ in range(500):  # Joining an end to a neighbour gives another such path.
            path.reverse()
            (r, c), rest = path[0], list(enumerate(path))[2:]
            at = random.choice([n for n, (y, x) in rest if abs(y - r) + abs(x - c) == 1])
            path[:at] = path[:at][::-1]
        if {0, 5} <= {column for _, column in path[: len(words[0])]}:
            break
    letters, cells = dict(zip(path, "".join(words), strict=True)), iter(path)
    rows = ["".join(letters[row, column] for column in range(6)) for row in range(8)]
    return rows, {word: [next(cells) for _ in word] for word in words}


def day_json(date="2025-06-12", **changes):
    rows, places = laid(THEMES[0])
    (spangram, cells), *others = ((word.upper(), own) for word, own in places.items())
    day = {"printDate": date, "clue": "Play on", "startingBoard": [row.upper() for row in rows]}
    answer = {"spangram": spangram, "spangramCoords": cells, "themeCoords": dict(others)}
    return json.dumps(day | answer | changes).encode()
