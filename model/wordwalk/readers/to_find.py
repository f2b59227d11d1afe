"""The words to find in a grid: from a list, or from the text around a puzzle."""

import re
from contextlib import suppress

from wordwalk.errors import InputError, quoted
from wordwalk.readers.grid import Sheet, parse_sheet
from wordwalk.readers.text import Content, Notes, Source, name_of, read_content
from wordwalk.readers.wordlist import parse_phrases


def read_phrases(source: Source, on_note: Notes, own_sheet: Sheet | None = None) -> list[str]:
    """The words or phrases, as typed. `own_sheet` is the source as already read, if it was."""
    name, sheet = name_of(source), own_sheet
    if not sheet:
        text = read_content(source, on_note)
        with suppress(InputError):
            sheet = parse_sheet(text, name)
        if not (sheet and sheet.is_certain and sheet.words):
            if phrases := parse_phrases(text, name, on_note):
                return list(dict.fromkeys(phrases))
            raise InputError(f"{name}: no words found; give one word or phrase on each line")
    if not (phrases := list(dict.fromkeys(sheet.words))):
        raise InputError(f"{name}: no list of words beside the grid; put one under 'Words:'")
    if on_note:
        span = " to ".join(dict.fromkeys(map(quoted, [phrases[0], phrases[-1]])))
        on_note(f"{name}: {len(phrases)} to find, {span}")
    return phrases


def typed_phrases(text: str, name: str, on_note: Notes) -> list[str]:
    """The same for a box to type in, where a single line without commas holds separate words."""
    if not text.strip():
        return []
    phrases = read_phrases(Content(name, text.encode()), on_note)
    is_one_line = len(phrases) == 1 and not re.search("[,\n]", text)
    return phrases[0].split() if is_one_line else phrases
