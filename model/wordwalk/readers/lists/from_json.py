"""The cells of a list that is JSON: of words, pairs or objects, or an object of counts or clues."""

from typing import Any

from wordwalk.readers.files.cells import plain_cell
from wordwalk.readers.files.json_data import field, parse_json
from wordwalk.words.spelling import is_word, squeezed

MOST_FIELDS = 50  # An object with more is a list of words, even if one of them is `words`.


def json_cells(text: str) -> tuple[list[list[str]], bool]:
    """Return the rows of a list in JSON, and whether the first of them holds headings."""
    items = _items(parse_json(text))
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    rows = [keys[:MOST_FIELDS]] if keys else []
    for item in items:
        values = list(map(item.get, rows[0])) if isinstance(item, dict) else item
        rows.append(list(map(_cell, values if isinstance(values, list) else [values])))
    return rows, bool(keys)


def _items(data: Any) -> list[Any]:
    if isinstance(data, dict) and len(data) < MOST_FIELDS:
        named = field(data, ["dictionary", "words", "wordlist", "word_list", "data"])
        inner = next(iter(data.values())) if len(data) == 1 else named
        data = inner if isinstance(inner, list | dict) else data
    if not isinstance(data, dict):
        return list(data)
    if all(len(key) == 1 or not is_word(key.replace(" ", "")) for key in data):
        # The words are grouped by their length or first letter.
        return [item for v in data.values() for item in (v if isinstance(v, list) else [v])]
    return [{"word": word, "value": value} for word, value in data.items()]


def _cell(value: object) -> str:
    return plain_cell(squeezed(str(value))) if type(value) in (str, float) else ""
