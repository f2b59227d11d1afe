"""A Hunspell dictionary: the stems of its .dic file, with the affixes of its .aff file."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from wordwalk.errors import InputError, Tell
from wordwalk.files import read_whole
from wordwalk.limits import MAX_INFLECTED_WORDS
from wordwalk.readers.files.text import Content, Source, name_of


def is_hunspell(sample: list[str], name: str) -> bool:
    """Return whether these first lines are a count and then stems."""
    has_flags = any(re.match(r"[^\s/]+/\w", line) for line in sample)
    return sample[0].isdigit() and (has_flags or name.lower().endswith((".dic", ".dic.gz")))


def hunspell_words(source: Source, text: str, on_note: Tell) -> list[str]:
    """Return every form of the dictionary's words, or only the stems if it has no .aff file."""
    name = name_of(source)
    affixes = Path(name).with_suffix(".aff")
    if isinstance(source, Content) or not affixes.is_file():
        on_note(f"only its stems are read, since {affixes.name} is not beside it")
        return re.findall(r"\n([^\s/#]+)(?=$|[/\t\n]| \w\w:)", text)
    from spylls.hunspell import readers

    class Reader(readers.FileReader):  # type: ignore[misc]
        def _open(self, path: Path, encoding: str) -> io.StringIO:  # Its own leaves files open.
            return io.StringIO(read_whole(path).decode(encoding, "replace").lstrip("\ufeff"))

    try:
        rules, context = readers.read_aff(Reader(affixes))
        stems = readers.read_dic(Reader(name, context.encoding), aff=rules, context=context).words
    except InputError:
        raise
    except Exception:  # The library has no error of its own for a file that it cannot read.
        raise InputError(f"{affixes.name} has no Hunspell rules that can be read") from None
    forms = (form for stem in stems for form in _forms(stem.stem, stem.flags, rules))
    if len(words := list(islice(forms, MAX_INFLECTED_WORDS + 1))) > MAX_INFLECTED_WORDS:
        raise InputError(f"its forms are over the limit of {MAX_INFLECTED_WORDS:,} words")
    forbidden = {stem.stem for stem in stems if rules.FORBIDDENWORD in stem.flags}
    return [word for word in words if word not in forbidden]


def _forms(stem: str, flags: set[str], rules: Any) -> Iterator[str]:
    """Yield a stem's forms that have up to two suffixes and one prefix. Compounds are not made."""
    if flags & {rules.ONLYINCOMPOUND, rules.FORBIDDENWORD}:
        return
    ended: list[tuple[str, list[Any]]] = [(stem, [])]
    for word, used in ended:
        for suffix in _fitting(rules.SFX, used[0].flags if used else flags, word):
            if len(used) < 2:
                ended.append((word.removesuffix(suffix.strip) + suffix.add, [*used, suffix]))
    for word, used in ended:
        begun = [(word, used)]
        for prefix in _fitting(rules.PFX, flags.union(*(affix.flags for affix in used)), word):
            if not used or all(affix.crossproduct for affix in (prefix, *used)):
                begun.append((prefix.add + word.removeprefix(prefix.strip), [*used, prefix]))
        for form, affixes in begun:
            marks = [affix.flags for affix in affixes] or [flags]
            is_whole = not all(rules.NEEDAFFIX in one for one in marks)
            is_paired = sum(rules.CIRCUMFIX in one for one in marks) != 1
            if is_whole and is_paired and not any(rules.ONLYINCOMPOUND in one for one in marks):
                yield form


def _fitting(affixes: dict[str, list[Any]], flags: set[str], word: str) -> Iterator[Any]:
    """Yield the affixes of these flags that fit the word. One such as `l'` cannot be played."""
    for flag in flags:
        for affix in affixes.get(flag, ()):
            if "'" not in affix.add and affix.cond_regexp.search(word):
                yield affix
