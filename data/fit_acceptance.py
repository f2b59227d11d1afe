"""Fit acceptance.json to a folder of New York Times puzzles, which only you can supply.

Usage: python data/fit_acceptance.py FOLDER

It needs scikit-learn. Only a weight for each general fact is kept, and nothing of any one word.
"""

import json
import sys
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from build_word_list import WEIGHTS, core_rarities
from candidates import Candidates
from wordwalk import Puzzle, WordList, playable_words, read_puzzle


def main(folder: Path) -> None:
    candidates = Candidates(core_rarities())
    listed = WordList(candidates)
    accepted: dict[str, bool] = {}
    for day in map(read_puzzle, sorted(folder.glob("*.json"))):
        for word in playable_words(Puzzle(day.board, listed)):
            accepted[word] = accepted.get(word, False) or word in day.words
    names = DictVectorizer(sparse=False)
    facts = names.fit_transform([dict.fromkeys(candidates.facts(word), 1) for word in accepted])
    model = LogisticRegression(max_iter=2000, fit_intercept=False)
    model.fit(facts, list(accepted.values()))
    weights = zip(names.feature_names_, model.coef_[0], strict=True)
    rounded = {name: round(1000 * weight) for name, weight in weights}
    WEIGHTS.write_text(json.dumps(rounded, indent=0) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
