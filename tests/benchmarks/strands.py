"""How often `wordwalk strands` has a day's answer first, and how long it takes.

    python tests/benchmarks/strands.py DAYS.jsonl

A day is a line such as {"board": "abc/def", "spangram": "...", "words": [...]}.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from measure import SCRIPTS, compare


def command(day, found=0):
    known = (part for word in day["words"][:found] for part in ("--found", word))
    return [
        SCRIPTS / "wordwalk",
        "strands",
        day["board"],
        "--words",
        str(len(day["words"]) + 1),
        *known,
    ]


def is_solved(day, found):
    lines = subprocess.run(command(day, found), capture_output=True, text=True).stdout.splitlines()
    return {line.split()[0] for line in lines} == {day["spangram"], *day["words"]}


if __name__ == "__main__":
    days = list(map(json.loads, Path(sys.argv[1]).read_text("utf-8").splitlines()))
    for found in (0, 3):
        print(
            f"With {found} words found: {sum(is_solved(day, found) for day in days)} of {len(days)}"
        )
    costs = [compare(command(day), rounds=1) for day in days[:: len(days) // 15 + 1]]
    floors, memory = median(c.time for c in costs), max(c.ours.megabytes for c in costs)
    print(f"A median day: {floors:.1f} floors; at most {memory:.0f} MB")
