"""Words beyond the core list, and the facts from which their chance of acceptance is worked out."""

import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

import sources

OFTEN = -15.0  # A token this frequent is a candidate even if no dictionary has it.
NEVER = -20.5  # Below every recorded frequency.
ENDINGS = re.compile(
    r"(ness|ism|ist|ity|tion|ment|able|less|like|ish|ous|ical|ic|al|ly|er|est|ing|ed|ize|ise"
    r"|ine|ite|ate|ia|ae|um|us|man|men|eth|y|a|i|o)?(e?s)?$"
)
BEGINNINGS = re.compile(r"(un|re|non|over|out|pre|anti|mis|be|de|co|sub|up|em|en)?")


class Candidates:
    def __init__(self, core: Mapping[str, int]) -> None:
        self._core, self._frequency = core, sources.log_frequencies()
        self._size: dict[str, int] = {}
        self._spelling: dict[str, str] = {}
        for category in ("english", "american", "british", "variant_1", "variant_2", "variant_3"):
            for word, size in sources.scowl(category, "words"):
                if size < self._size.get(word, 100):
                    self._size[word], self._spelling[word] = size, category
        self._lists = {
            "wordnet": sources.wordnet_headwords(),
            "newer": sources.newer_words()[1],
            "noun": sources.wordnet_headwords("noun"),
            "webster": sources.webster(),
            "abbreviation": {w.lower() for w, _ in sources.scowl("english", "abbreviations")},
            "capital": {w.lower() for w, _ in sources.scowl("english", "upper")},
            "name": {w.lower() for w, _ in sources.scowl("english", "proper-names", 80)},
            "contraction": {
                w.replace("'", "").lower() for w, _ in sources.scowl("english", "contractions")
            },
        }

    def __iter__(self) -> Iterator[str]:
        listed = {*self._size, *self._lists["wordnet"], *self._lists["webster"]}
        listed |= self._lists["newer"]
        listed |= {word for word, share in self._frequency.items() if share > OFTEN}
        plurals = {_plural(word) for word in listed if not word.endswith(("s", "ed", "ly"))}
        used = {w for w in plurals if w in self._frequency or self._is_noun_stem(w)}
        offensive = sources.blocked("blocked.txt").fullmatch
        plain = filter(sources.is_plain, (listed | used) - self._core.keys())
        return iter(sorted(word for word in plain if not offensive(word)))

    def _is_noun_stem(self, word: str) -> bool:
        return not self._lists["noun"].isdisjoint(sources.stems(word))

    def facts(self, word: str) -> list[str]:
        """What is true of a word, by name."""
        stem = max([*sources.stems(word)], key=self._standing, default="")
        stem = stem if self._standing(stem)[0] > -100 else ""
        affixes = ENDINGS.search(word, 2), BEGINNINGS.match(word)
        ending, plural, beginning = (part or "" for a in affixes if a for part in a.groups())
        stem_size = self._size.get(stem) if stem else "-"
        return [
            f"size {self._size.get(word)}",
            f"use {self._use(word)}",
            f"capitals {self._capitals(word)}",
            f"stem {stem_size}{'c' * (stem in self._core)}{plural[-1:]}",
            f"stem use {self._use(stem) if stem else '-'}",
            f"wordnet {word in self._lists['wordnet']}",
            f"webster {word in self._lists['webster']}",
            f"short {min(len(word) // 2, 4)}",
            *(f"in {name}" for name, words in self._lists.items() if word in words),
            *(f"stem in {name}" for name, words in self._lists.items() if stem in words),
            f"spelling {self._spelling.get(word)}",
            f"ending {ending}+{plural[-1:]}",
            f"beginning {beginning} {word.removeprefix(beginning) in self._core}",
            f"stem capitals {self._capitals(stem) if stem else '-'}",
            f"plural use {self._use(_plural(word))}",
            f"plural size {self._size.get(_plural(word))}",
            f"compound {self._is_compound(word)}",
            f"typo {self._is_typo(word)} {word in self._size}",
            f"vowel {bool(re.search('[aeiouy]', word))}",
        ]

    def _standing(self, word: str) -> tuple[int, float]:
        size = self._size.get(word, 99 if word in self._lists["wordnet"] else 100)
        return -size, self._frequency.get(word, NEVER)

    def _use(self, word: str) -> int:
        """From 0, for a word that was never seen, to 8."""
        return min(int(self._frequency.get(word, NEVER) - NEVER + 0.99), 8) if word else 0

    def _capitals(self, word: str) -> str:
        """Whether it is mostly written as a name or an abbreviation is."""
        lower, *others = (self._frequency.get(w, NEVER) for w in (word, word.title(), word.upper()))
        lead = max(others) - lower
        kind = "name" if others[0] >= others[1] else "initials"
        return (
            "unseen" if max(others) == NEVER else "seldom" if lead < -1 else f"{kind} {lead > 0.7}"
        )

    def _is_typo(self, word: str) -> bool:
        """Whether one slip of the fingers turns a far commoner word into it."""
        if word not in self._frequency:
            return False
        cuts = [(word[:n], word[n:]) for n in range(len(word) + 1)]
        near = {a + b[1:] for a, b in cuts} | {a + b[1::-1] + b[2:] for a, b in cuts}
        near |= {a + c + b[skip:] for a, b in cuts for c in ascii_lowercase for skip in (0, 1)}
        bar = self._frequency[word] + 2
        others = (near & self._core.keys()) - {word.removesuffix("s"), word + "s"}
        return any(self._frequency.get(other, NEVER) > bar for other in others)

    def _is_compound(self, word: str) -> bool:
        halves = ((word[:n], word[n:]) for n in range(3, len(word) - 2))
        return any(all(self._core.get(half, 99) <= 4 for half in pair) for pair in halves)


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("x", "z", "ch", "sh", "s")) else "s")
