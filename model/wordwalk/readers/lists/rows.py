"""Lines as the rows of a table, and the row that holds its headings."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest

from wordwalk.errors import InputError
from wordwalk.readers.files.cells import Row, on_one_line, tidy_cell
from wordwalk.readers.files.text import has_letter
from wordwalk.readers.lists.entry import Lines, number_in
from wordwalk.readers.lists.lines import SAMPLE, mostly
from wordwalk.words.accents import without_accents

WORD_HEADINGS = ["word", "answer", "term", "vocabulary", "spelling"]
HEADINGS = {
    "word": [*WORD_HEADINGS, "lemma", "headword", "entry", "token", "text"],
    "clue": ["clue", "definition", "meaning", "hint"],
    "theme": ["theme", "topic", "category"],
}
COUNT_HEADING = re.compile(r"count|freq|occurr|score|total|^n$", re.IGNORECASE)
LINK = re.compile(r"://|^www\.|@|\.(png|jpe?g|gif|mp3|wav|html?)\b", re.IGNORECASE)
MOST_TITLES = 20  # Rows above the headings.

_WIDE_GAP = "  "
# In German, Spanish, French, Italian and Portuguese, without accents or a plural's s.
_TRANSLATED = {
    "word": "wort worter palabra mot parola palavra",
    "answer": "antwort antworten losung losungen respuesta reponse risposta risposte resposta",
    "term": "begriff begriffe termino terme termine termini termo",
    "vocabulary": "vokabel vokabeln wortschatz vocabulario vocabulaire vocabolario",
    "clue": "hinwei hinweise pista indice indizio indizi dica",
    "definition": "erklarung erklarungen definitionen definicion definicione definizione "
    "definizioni definicao definicoe",
    "meaning": "bedeutung bedeutungen significado signification significato",
    "theme": "thema themen tema temi argomento kategorie categoria categorie",
}
_IN_ENGLISH = {other: name for name, others in _TRANSLATED.items() for other in others.split()}
_plain = without_accents("")


def known_heading(cell: str) -> str | None:
    """The known heading that a cell is, in any case or number: `Spelling words` is `word`."""
    words = re.sub(r"\(.*\)|\b(key|list|bank)\b|[^\w ]", " ", cell[:60].lower()).split()
    names = [re.sub("ies$", "y", word).removesuffix("s") for word in map(_plain, words)]
    names = [_IN_ENGLISH.get(name, name) for name in names]
    is_known = all(any(name in known for known in HEADINGS.values()) for name in names)
    return names[-1] if names and is_known else None


def likeliest_mark(lines: Lines, heading: str | None) -> tuple[str | None, bool]:
    """The mark that parts the cells, if one does; and whether they then have headings."""
    ranks, sample = {}, lines[:SAMPLE]
    for mark in ("\t", ",", ";", "|", "=", _WIDE_GAP):
        rows = list(_rows(sample, mark))
        top = heading_row(rows, heading)
        is_headed = top is not None and len(rows[top].cells) > 1
        if is_headed or mostly(row.filled[1:] for row in rows):
            even_rows = max(Counter(len(row.cells) for row in rows if row.cells[1:]).values())
            # A comma that has a space after it may only be punctuation in a clue.
            is_tight = mark != _WIDE_GAP and not all(f"{mark} " in line for _, line in sample)
            # And one that stands only between digits may belong to the numbers.
            is_apart = any(mark in re.sub(r"\d,(?=\d)", "", line) for _, line in sample)
            ranks[mark] = is_headed, is_apart, even_rows, is_tight
    best = max(ranks, key=ranks.__getitem__, default=None)
    return best, best is not None and ranks[best][0]


def split_rows(lines: Lines, mark: str, name: str) -> list[Row]:
    """An open quotation mark would swallow the rest, so a line is added to see if it comes out."""
    added = lines[-1][0] + 1
    *rows, last = [Row(lines[0][0], []), *_rows([*lines, (added, "end")], mark)]
    if last.line != added:
        raise InputError(f"{name}, line {last.line}: a quotation mark from here on is not closed")
    return [row for row in rows if row.filled]


def heading_row(rows: list[Row], heading: str | None) -> int | None:
    """The row that has this heading, or else known ones. Above it there may be titles."""
    places = range(min(MOST_TITLES, len(rows) - 1))
    if heading:
        found = [n for n in places if any(is_named(cell, heading) for cell in rows[n].cells)]
    else:
        found = [n for n in places if _is_heading_row(rows, n)]
    # A lone "Vocabulary" over several headings is their title.
    return min(found, key=lambda n: len(rows[n].filled) == 1, default=None)


def is_named(cell: str, name: str) -> bool:
    return on_one_line(cell).casefold() == name.casefold()


def has_only_headings(rows: list[Row]) -> bool:
    """Perhaps under a title: a form that nobody has filled in."""
    *titles, last = rows
    known = [known_heading(cell) for cell in last.filled]
    kinds = {kind for kind, names in HEADINGS.items() if set(names) & set(known)}
    return "word" in kinds and len(kinds) > 1 and all(len(row.filled) == 1 for row in titles)


def _is_heading_row(rows: list[Row], at: int) -> bool:
    cells = rows[at].filled
    known = set(map(known_heading, cells)) - {None}
    is_first = all(len(row.filled) < len(cells) for row in rows[:at])
    follows_a_gap = rows[at].line - rows[at - 1].line > 1 == rows[at + 1].line - rows[at].line
    if len(cells) == 1:
        return bool(known & set(WORD_HEADINGS)) and (is_first or follows_a_gap)
    if not known:
        return is_first and _heads_figures(rows[at], rows[at + 1 : SAMPLE])
    are_names = all(len(cell.split()) <= 3 and number_in(cell) is None for cell in cells)
    return len(known) == len(cells) or (are_names and (is_first or follows_a_gap))


def _heads_figures(row: Row, below: list[Row]) -> bool:
    """Whether a word of the row stands over a column of nothing but numbers or links."""

    def is_figure(cell: str) -> bool:
        return number_in(cell) is not None or bool(LINK.search(cell))

    columns = zip_longest(row.cells, *(other.cells for other in below), fillvalue="")
    return any(has_letter(a) and not is_figure(a) and all(map(is_figure, b)) for a, *b in columns)


def _rows(lines: Lines, mark: str) -> Iterator[Row]:
    texts, escape = (line + "\n" for _, line in lines), None
    if mark == _WIDE_GAP:
        texts, mark = (re.sub(" {2,}", "\t", text.lstrip()) for text in texts), "\t"
    elif mark == "|":  # Markdown puts a frame around the cells.
        texts, escape = (text.lstrip().removeprefix("|") for text in texts), "\\"
    reader = csv.reader(texts, delimiter=mark, skipinitialspace=True, escapechar=escape)
    start = 0
    with suppress(csv.Error):  # A cell of 128 KiB. The rows stop short, as `split_rows` notices.
        for cells in reader:
            yield Row(lines[start][0], list(map(tidy_cell, cells)))
            start = reader.line_num
