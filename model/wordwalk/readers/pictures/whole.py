"""A whole file: one picture, or the first page of a PDF that has a puzzle."""

from itertools import islice
from typing import Any

from wordwalk.clock import Clock
from wordwalk.errors import InputError, some_of
from wordwalk.readers.files.text import is_pdf
from wordwalk.readers.pictures import pdf_text
from wordwalk.readers.pictures.marks import Printed
from wordwalk.readers.pictures.opening import open_image, page_image, pdf_pages
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.pictures.word_list import in_reading_order, printed_words

WORKING_SIDE = 2200  # Pixels. A larger picture is shrunk to this.
MOST_SCANS = 12  # Pages that are looked at as pictures, unless one is asked for.

# `photo` is imported where it is needed, since a PDF's own text needs no recogniser.


def read_file(data: bytes, page: int | None, or_a_list: bool) -> Reading:
    """Return the puzzle in a picture or PDF. With `or_a_list`, mere text gives its lines."""
    if is_pdf(data):
        return _read_pdf(data, page, or_a_list)
    image, scale = open_image(data, WORKING_SIDE)
    from wordwalk.readers.pictures import photo

    if reading := photo.read_photo(image, scale):
        return reading
    if or_a_list:
        return Reading(words=photo.read_text_of(image))
    raise InputError("no grid or board was found; crop the picture to it, or take a sharper one")


def _read_pdf(data: bytes, wanted: int | None, or_a_list: bool) -> Reading:
    scans = 0
    text = []
    clock = Clock()
    with pdf_pages(data, wanted) as pages:
        for number, page in pages:
            clock.stage = f"looking at page {number}"
            clock.check()
            as_given = page.get_rotation()
            pdf_text.turn_upright(page)
            characters = pdf_text.characters_of(page)
            reading = pdf_text.read_page(characters)
            if (
                not reading
                and _may_be_a_scan(page, characters)
                and (scans := scans + 1) <= MOST_SCANS
            ):
                from wordwalk.readers.pictures import photo

                page.set_rotation(as_given)  # A scan's only text may be a stamp in its margin.
                reading = photo.read_photo(page_image(page), 1)
                if or_a_list and not (reading or characters):
                    text += photo.read_text_of(page_image(page))
            if reading:
                reading.page = number
                reading.rotation = page.get_rotation()
                if number > 1 and not wanted:
                    reading.notes.append(f"read page {number}")
                if reading.is_exact and reading.words and number < len(page.pdf):
                    _go_on_with_the_list(reading, page.pdf[number])
                return reading
            if or_a_list:
                text += (line.text for line in in_reading_order(pdf_text.joined_lines(characters)))
    if or_a_list:
        return Reading(words=text)
    where = f"on page {wanted}" if wanted else "in it"
    if scans > MOST_SCANS:
        where += f"; only {MOST_SCANS} scanned pages were tried, so give --page N"
    raise InputError(f"no grid or board was found {where}")


def _go_on_with_the_list(reading: Reading, next_page: Any) -> None:
    """Add the next page's words to the list, if they lie straight in the grid."""
    pdf_text.turn_upright(next_page)
    if pdf_text.read_page(characters := pdf_text.characters_of(next_page)):
        return
    lines = pdf_text.joined_lines(characters)
    listed = printed_words(lines, reading.rows, is_exact=True, only_straight=True)
    if more := [word for word in listed if word not in reading.words]:
        reading.words += more
        reading.notes.append(f"took {some_of(more)} from the next page, as more of the list")


def _may_be_a_scan(page: Any, characters: Printed) -> bool:
    """Return whether a page has a picture, or so many shapes that they may be drawn letters."""
    import pypdfium2.raw as pdfium

    has_shapes = any(islice(page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]), 11, None))
    return any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])) or (
        has_shapes and len(characters) < 2_000
    )
