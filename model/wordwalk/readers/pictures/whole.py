"""A whole file: one picture, or the first page of a PDF that has a puzzle."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from wordwalk.clock import Clock
from wordwalk.errors import InputError
from wordwalk.readers.files.text import is_pdf
from wordwalk.readers.pictures import pdf_text
from wordwalk.readers.pictures.opening import open_image, page_image, pdf_pages
from wordwalk.readers.pictures.reading import Reading
from wordwalk.readers.pictures.word_list import in_reading_order

WORKING_SIDE = 2200  # Pixels. A larger picture is shrunk to this.
MOST_SCANS = 12  # Pages that are looked at as pictures, unless one is asked for.

# `photo` is imported where it is needed, since a PDF's own text needs no recogniser.


def read_file(data: bytes, page: int | None, or_a_list: bool) -> Reading:
    """With `or_a_list`, a file that has no puzzle gives its lines of text as the words."""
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
    scans, text, clock = 0, list[str](), Clock()
    with pdf_pages(data, wanted) as pages:
        for number, page in pages:
            clock.stage = f"looking at page {number}"
            clock.check()
            characters = pdf_text.characters_of(page)
            reading = pdf_text.read_page(characters)
            if (
                not reading
                and _may_be_a_scan(page, characters)
                and (scans := scans + 1) <= MOST_SCANS
            ):
                from wordwalk.readers.pictures import photo

                reading = photo.read_photo(page_image(page), 1)
                if or_a_list and not (reading or characters):
                    text += photo.read_text_of(page_image(page))
            if reading:
                reading.page = number
                reading.notes += [f"read page {number}"] * (number > 1 and not wanted)
                return reading
            if or_a_list:
                text += (line.text for line in in_reading_order(pdf_text.joined_lines(characters)))
    if or_a_list:
        return Reading(words=text)
    where = f"on page {wanted}" if wanted else "in it"
    more = f"; only {MOST_SCANS} scanned pages were tried, so give --page N" * (scans > MOST_SCANS)
    raise InputError(f"no grid or board was found {where}{more}")


def _may_be_a_scan(page: Any, characters: list[Any]) -> bool:
    """Whether it has a picture, or so many shapes that they may be letters drawn as outlines."""
    import pypdfium2.raw as pdfium

    def objects(kind: int) -> Iterator[Any]:
        yield from page.get_objects([kind])

    shapes = sum(1 for _ in islice(objects(pdfium.FPDF_PAGEOBJ_PATH), 12))
    return any(objects(pdfium.FPDF_PAGEOBJ_IMAGE)) or (shapes == 12 and len(characters) < 2_000)
