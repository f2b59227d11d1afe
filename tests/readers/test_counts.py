"""A word list with counts, as spreadsheets of any country save it."""

from itertools import product

import pytest

from wordwalk import read_words
from wordwalk.words.wordlist import background

WORDS = ["ferial", "lockdown", "flan"]
COUNTS = {
    "12,5 3,125 100": [12.5, 3.125, 100],
    "0,125 0,500 2,250": [0.125, 0.5, 2.25],
    "12,500 3,750 100": [12500, 3750, 100],
    "1.234,5 10.000 0,5": [1234.5, 10000, 0.5],
    "12.5 3.125 100": [12.5, 3.125, 100],
    "1,2E-05 3,7E-06 1,0E-03": [1.2e-5, 3.7e-6, 1e-3],
    "12,5% 3,75% 10%": [12.5, 3.75, 10],
}


FORMS = ["{0}{1}{2}", "{2}{1}{0}", '"{0}"{1}"{2}"', "{0}{1}noun{1}{2}"]
LAYOUTS = [*product([";", "; ", "\t", " ", "|", "="], FORMS), (":", FORMS[0]), (": ", FORMS[1])]


@pytest.mark.parametrize(("mark", "form"), LAYOUTS)
@pytest.mark.parametrize("written", COUNTS)
def test_each_word_gets_its_count(written, mark, form, save):
    lines = (form.format(word, mark, n) for word, n in zip(WORDS, written.split(), strict=True))
    words = read_words(save("\n".join(lines), ".csv"))
    assert background(words).counts == dict(zip(WORDS, COUNTS[written], strict=True))


def test_thousands_may_be_marked_by_spaces_or_points(save):
    for many in ("1 234 567", "1.234.567"):
        words = read_words(save(f"ferial;{many}\nflan;3\n", ".csv"))
        assert background(words).counts == {"ferial": 1234567, "flan": 3}
