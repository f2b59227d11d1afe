"""The ways in which a row is written: with a mark between tiles, with spaces, or with nothing."""

import csv
import math
import re
from contextlib import suppress
from itertools import chain, groupby

from more_itertools import all_equal

from wordwalk.readers.files.text import has_letter
from wordwalk.readers.grids import margins
from wordwalk.readers.grids.lines import Line, Lines, is_heading
from wordwalk.readers.grids.tile_rows import Cells, TileRows
from wordwalk.words.spelling import clusters, split_letters

SAMPLE = 400  # Characters of a line that are enough to judge it by.
HOLES_NOTE = "read spaces as holes"

_SPACE = re.compile(r"\s")
_QUOTED = re.compile(r"""(\*\*|['"`])(.*)\1""")
_PHRASE = re.compile(r"\w{2,}( \w+)+")
_TITLE = re.compile(r"(?i)\b(search|puzzle|boggle|grid)\b")
_BETWEEN_LETTERS = re.compile(r"\s*[^\W_]\s*([^\w\s.])\s*[^\W_]\s*(?:\1\s*[^\W_]{1,2}\s*)*")


class RowLayout:
    def cells(self, text: str) -> Cells:
        """Return one line's cells, without any list beside them."""
        raise NotImplementedError

    def table(self, lines: Lines) -> TileRows:
        """Read lines as the rows of one grid."""
        raise NotImplementedError

    def is_row(self, line: Line, neighbours: Lines) -> bool:
        """Return whether a line is surely a row of tiles, and not words."""
        cells = self.cells(line.text[:SAMPLE])
        return len(cells) > 1 and _are_tiles(cells) and not self._is_numbers(line, neighbours)

    def joins(self, line: Line, block: TileRows) -> bool:
        """Return whether a line at the edge of a block is one of its rows, even a mistyped one."""
        cells = self.cells(line.text)
        sizes = [len(clusters(cell)) for cell in cells if cell]
        if not sizes or self._is_numbers(line, block.lines[:2]):
            return not line.text.strip(' \t,;|"')
        as_wide = len(cells) == len(self.cells(block.lines[0].text))
        return max(sizes) <= 2 or (as_wide and min(sizes) <= 2 and max(sizes) <= 4)

    def _is_numbers(self, line: Line, neighbours: Lines) -> bool:
        """Return whether a line is a size or column labels. Among rows of numbers it is neither."""
        cells = self.cells(line.text[:SAMPLE])
        if not _all_numbered(cells):
            return False
        others = [self.cells(other.text[:SAMPLE]) for other in neighbours]
        return bool(others) and not any(len(o) == len(cells) and _all_numbered(o) for o in others)


class Delimited(RowLayout):
    def __init__(self, mark: str) -> None:
        self._mark = mark

    def cells(self, text: str) -> Cells:
        cells = self._split(text)
        if "" in cells and max(map(len, cells)) > 2:
            # An empty cell parts the tiles from a list beside them.
            runs = [list(run) for _, run in groupby(cells, bool)]
            if any(run[0] and not _has_words(run) for run in runs):
                return list(chain(*([""] * len(run) if _has_words(run) else run for run in runs)))
        return cells

    def table(self, lines: Lines) -> TileRows:
        return margins.cut_columns(TileRows(lines, [self._split(line.text) for line in lines]))

    def _split(self, text: str) -> list[str]:
        cells = text.split(self._mark)
        if '"' in text:
            with suppress(csv.Error):  # Then the quotation mark is a tile.
                reader = csv.reader([text.strip(" ")], delimiter=self._mark, strict=True)
                cells = next(reader) or [""]
        if _SPACE.search(text.replace(self._mark, "")):
            cells = list(map(str.strip, cells))
        return _unquoted(cells, text)


class Spaced(RowLayout):
    def cells(self, text: str) -> Cells:
        text = _expanded(text)
        for rest in (margins.without_right_margin(text), margins.without_left_margin(text)):
            if rest != text and _are_tiles(cells := _unquoted(rest.split(), rest)):
                return cells
        return _unquoted(text.split(), text)

    def table(self, lines: Lines) -> TileRows:
        texts, right = margins.split_at_gutter([_expanded(line.text) for line in lines])
        texts, left = margins.split_at_gutter(texts, left=True)
        table = TileRows(lines, [_unquoted(text.split(), text) for text in texts])
        table.beside = margins.set_aside(lines, left, right)
        uneven = table.usual_width[1] < 1
        if uneven or any("   " in text.strip() for text in texts):
            places = [[tile.start() for tile in re.finditer(r"\S+", text)] for text in texts]
            edge = min((row[0] for row in places if row), default=0)
            pitch = math.gcd(*(place - edge for row in places for place in row))
            columns = [[(place - edge) // max(pitch, 1) for place in row] for row in places]
            shifted = sum(row != list(range(len(row))) for row in columns)
            if all_equal(columns):
                if shifted:
                    table.notes.append("read the rows on through a wide gap")
            elif pitch > 1 and _is_shaped(texts, shifted):
                width = max(row[-1] for row in columns if row) + 1
                placed = map(dict, map(zip, columns, table.rows))
                rows: list[Cells] = [[row.get(n, "") for n in range(width)] for row in placed]
                return TileRows(lines, rows, table.beside, [HOLES_NOTE])
        return margins.cut_columns(table)


class Bare(RowLayout):
    def cells(self, text: str) -> Cells:
        return split_letters(_undressed(margins.without_right_margin(_expanded(text))).strip())

    def table(self, lines: Lines) -> TileRows:
        table = self._table(lines)
        sample = [line.text[:SAMPLE] for line in table.lines[:50]]
        lone = sum(len(part) == 1 for text in sample for part in text.split())
        is_spaced = len(sample) == 1 or lone * 2 >= len(
            "".join(sample).replace(" ", "").replace("\t", "")
        )
        has_full_row = any(
            not {" ", "."} & set(row) and len(row) == max(map(len, table.rows[:50]))
            for row in table.rows[:50]
        )
        table.is_far_fetched = (is_spaced and not has_full_row) or bool(
            {*",;"} & table.tiles.keys()
        )
        return table

    def _table(self, lines: Lines) -> TileRows:
        texts, words = margins.split_at_gutter([_expanded(line.text) for line in lines])
        if _even_letters(words) > _even_letters(texts):
            texts, words = words, texts
        beside = margins.set_aside(lines, words)
        kept = [(line, _undressed(t)) for line, t in zip(lines, texts, strict=True) if t.strip()]
        if kept:
            lines = [line for line, _ in kept]
            texts = [text for _, text in kept]
        table = TileRows(lines, [split_letters(text.strip()) for text in texts], beside)
        indents = [len(text) - len(text.lstrip()) for text in texts]
        edge = min(indents)
        holey = [" " in text.strip() for text in texts]
        if table.usual_width[1] == 1 and not any(holey):
            if len(set(indents)) > 2 or (edge < max(indents) and _is_shaped(texts, 0)):
                table.notes.append("ignored the spaces before the rows; '.' is a hole")
            return table
        shifted = sum(indent > edge or gap for indent, gap in zip(indents, holey, strict=True))
        if table.usual_width[1] < 1 and not _is_shaped(texts, shifted):
            return table
        rows = [split_letters(text[edge:].rstrip().replace(" ", ".")) for text in texts]
        width = max(map(len, rows))
        filled: list[Cells] = [[*row, *"." * (width - len(row))] for row in rows]
        table = TileRows(lines, filled, beside, [HOLES_NOTE])
        if any(set(column) == {"."} for column in zip(*filled, strict=True)):
            cause = "unclear what the spaces mean; remove them, or put commas between tiles"
            table.doubt = lines[0], cause
        elif shifted == 1 and _PHRASE.fullmatch(texts[n := -1 if holey[-1] else 0].strip()):
            cause = (
                "a title, or a row with holes? Set it apart by a blank line, or write holes as ."
            )
            table.doubt = lines[n], cause
        return table

    def is_row(self, line: Line, neighbours: Lines) -> bool:
        text = "".join(self.cells(line.text[:SAMPLE])) or line.text[:SAMPLE].strip()
        if re.search(r"[,;|]|:$", text) or self._is_numbers(line, neighbours):
            return False
        if " " in text:
            alike = any(
                len(other.text) == len(line.text) and " " in other.text.strip()
                for other in neighbours
            )
            singles = [len(clusters(part)) == 1 for part in text.split()]
            is_mostly_runs = sum(singles) <= len(singles) / 2
            return alike and is_mostly_runs and _has_one_case(text) and not _is_text(line)
        return bool(text) and (not _is_name(text) or all(_is_name(o.text) for o in neighbours[-1:]))

    def joins(self, line: Line, block: TileRows) -> bool:
        text = line.text.rstrip()
        row = "".join(block.rows[0])
        if re.search(r"[,;|:]", _undressed(text)) or self._is_numbers(line, block.lines[:2]):
            return False
        lengths = {len(other.text) for other in block.lines}
        if " " not in text.strip():
            return len(self.cells(text)) == len(row) and (not row.isupper() or len(block.rows) < 2)
        if text.isupper() != row.isupper() or not _has_one_case(text) or _is_text(line):
            return False
        shaped = HOLES_NOTE in block.notes or block.usual_width[1] < 1
        within = len(text) <= max(lengths) and (text.startswith(" ") or "  " in text)
        return (shaped and within) or len(line.text) in lengths or len(text.strip()) == len(row)


def layouts_for(lines: Lines) -> list[RowLayout]:
    """Return the layouts that could apply to these lines, in the order that settles a tie."""
    sample = "\n".join(line.text[:SAMPLE] for line in lines[:1000])
    unusual = (_BETWEEN_LETTERS.fullmatch(line.text[:SAMPLE]) for line in lines[:60])
    marks = dict.fromkeys([*",;\t|", *(found[1] for found in unusual if found)])
    layouts: list[RowLayout] = [Delimited(mark) for mark in marks if mark in sample and mark != '"']
    if re.search(r"\S[^\S\n]+\S", sample):
        layouts.append(Spaced())
    return [*layouts, Bare()]


def _has_words(cells: Cells) -> bool:
    return any(map(margins.is_word_sized, cells))


def _are_tiles(cells: Cells) -> bool:
    if max(map(len, cells), default=0) <= 2:
        return any(cells)
    sizes = [len(clusters(cell)) for cell in cells if cell]
    return max(sizes) <= 2 or sizes.count(1) > len(sizes) / 2


def _all_numbered(cells: Cells) -> bool:
    numbers = [cell for cell in cells if cell not in ("", " ", "x", "×")]
    return bool(numbers) and all(re.search("[0-9]", cell) for cell in numbers)


def _is_shaped(texts: list[str], shifted: int) -> bool:
    """Return whether spaces place the tiles. One short or shifted row is more likely a slip."""
    return shifted > 1 or all_equal(texts, len)


def _even_letters(texts: list[str]) -> int:
    """Return how many letters the texts have together, or 0 if their lengths differ."""
    sizes = [len(text.strip()) for text in texts]
    return sum(sizes) if all_equal(sizes) else 0


def _is_name(text: str) -> bool:
    """Return whether the text is one word with a capital, as a title may be."""
    return text.istitle() and text.strip().isalpha() and not text.isupper()


def _is_text(line: Line) -> bool:
    return is_heading(line) or bool(
        _TITLE.search(line.text) or re.match(r"\s*[^\w\s.] ", line.text)
    )


def _has_one_case(text: str) -> bool:
    return text in (text.upper(), text.lower())


def _expanded(text: str) -> str:
    return (
        re.sub(r"[^\S\t]", " ", text).replace("\t", " \t").expandtabs()
        if ("\t" in text or not text.isascii())
        else text
    )


def _undressed(text: str) -> str:
    """Return a bare row without the quotes and commas that a list or a spreadsheet adds."""
    if not text.isalpha() and has_letter(text):
        text = re.sub(r"(?<![\s,;|])[\s,;|]*[,;|]\s*$", "", text)
        if quoted := _QUOTED.fullmatch(text.strip()):
            return quoted[2]
    return text


def _unquoted(cells: list[str], text: str) -> list[str]:
    if not any(mark in text for mark in "'\"`*"):
        return cells
    return [found[2].strip() if (found := _QUOTED.fullmatch(cell)) else cell for cell in cells]
