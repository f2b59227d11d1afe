"""A list that is JSON: of words, pairs or objects, or an object of counts or clues."""

from collections.abc import Iterator
from typing import Any

from wordwalk.errors import InputError, quoted
from wordwalk.readers.files.json_data import field, parse_json
from wordwalk.readers.lists.entry import Entry, is_word, number_in
from wordwalk.readers.lists.rows import COUNT_HEADING, HEADINGS


def json_entries(text: str, name: str, column: str | None) -> Iterator[Entry]:
    for item in _items(parse_json(text, name)):
        theme = ""
        if isinstance(item, dict):
            names = HEADINGS["word"] + [heading + "s" for heading in HEADINGS["word"]]
            word = field(item, [column] if column else names)
            if column and not word:
                raise InputError(f"{name}: not every object has a {quoted(column)}")
            counts = [value for key, value in item.items() if COUNT_HEADING.search(key)]
            theme = str(field(item, HEADINGS["theme"]) or "")
            item = [word or next(iter(item.values()), None), field(item, HEADINGS["clue"]), *counts]
        given = item if isinstance(item, list) else [item]
        values = [" ".join(str(value).split()) for value in given if type(value) in (str, float)]
        numbers = [number for number in map(number_in, values) if number is not None]
        if texts := [value for value in values if number_in(value) is None] or values:
            yield Entry(texts[0], "".join(texts[1:2]), theme, numbers[0] if numbers else None)


def _items(data: Any) -> Any:
    if isinstance(data, dict):
        named = field(data, ["dictionary", "words", "wordlist", "word_list", "data"])
        if isinstance(named, list | dict) and len(data) < 50:
            data = named
        elif len(data) == 1 and isinstance(only := next(iter(data.values())), list):
            data = only
    if not isinstance(data, dict):
        return data
    if all(
        len(key) == 1 or not is_word(key.replace(" ", "")) for key in data
    ):  # By length or letter.
        return [item for v in data.values() for item in (v if isinstance(v, list) else [v])]
    return map(list, data.items())
