"""Whether an argument names a file or is itself the puzzle."""

import os
import re

from more_itertools import all_equal

from wordwalk.readers.files.text import STDIN, Source

_USUAL_EXTENSION = re.compile(
    r"\.(txt|text|csv|tsv|json|html?|dat|board|grid|png|jpe?g|webp|pdf)$", re.IGNORECASE
)
_DAY = re.compile("today|yesterday|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", re.IGNORECASE | re.ASCII)
_PATH_LIKE = re.compile(r"\.\w{1,8}$|^(\.{0,2}|~)/.|^[A-Za-z]:\\|^\.{1,2}\\|^\w*[^\W\d][\d_]\w*$")


def inline_text(source: Source) -> str | None:
    """Return the argument if it is a puzzle written out, or None if it is a file's name."""
    if not isinstance(source, str) or source == STDIN or _USUAL_EXTENSION.search(source):
        return None
    # A folder is no file, so one that happens to be called abc/def does not hide that grid.
    if os.path.exists(source) and not (os.path.isdir(source) and _is_rectangle(source)):
        return None
    return source if _is_rectangle(source) or not _PATH_LIKE.search(source) else None


def _is_rectangle(text: str) -> bool:
    """Return whether the text is even rows, in which a dot is a hole and starts no extension."""
    rows = [re.split("[,; ]", row) if re.search("[,; ]", text) else row for row in text.split("/")]
    return len(rows) > 1 and all_equal(rows, len) and bool(text.strip("./"))


def is_day(source: Source) -> bool:
    """Return whether the argument asks for a day's puzzle, and is not the name of a file."""
    return isinstance(source, str) and names_a_day(source) and not os.path.isfile(source)


def names_a_day(text: str) -> bool:
    return _DAY.fullmatch(text) is not None
