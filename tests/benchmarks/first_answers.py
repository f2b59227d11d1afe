"""How often the first answer from the sides alone is one that the day's own list accepts.

Usage: python tests/benchmarks/first_answers.py FOLDER_OF_DAYS
"""

import sys
from pathlib import Path

from wordwalk import Puzzle, read_puzzle, solve

days = [read_puzzle(path) for path in sorted(Path(sys.argv[1]).glob("*.json"))]
firsts = [(day, solve(Puzzle(day.board), limit=1, timeout=None).answers[0]) for day in days]
accepted = [answer for day, answer in firsts if all(word in day.words for word in answer)]
in_two = sum(len(answer) <= 2 for answer in accepted)
print(f"{len(days)} days: {len(accepted)} accepted, {in_two} of them in two words or one")
