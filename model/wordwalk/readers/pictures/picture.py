"""The way in for the other readers. It loads the extra's libraries only for a picture."""

import os
import re
from functools import lru_cache
from importlib.util import find_spec
from threading import Lock

from wordwalk.clock import off_the_clock
from wordwalk.errors import InputError, Tell, naming_the_file
from wordwalk.readers.files.chosen import PAGE, taken
from wordwalk.readers.files.text import Content, is_pdf, is_picture
from wordwalk.readers.pictures.reading import Reading

_one_at_a_time = Lock()  # Each takes half a gigabyte, and the page may be sent many at once.


def read_picture(file: Content, on_note: Tell, or_a_list: bool = False) -> Reading | None:
    """Return the puzzle in a picture or PDF, or None for any other kind of file."""
    if not is_picture(file.data):
        return None
    # Otherwise onnxruntime stores an id for this device as it loads, and reports to its maker.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    with naming_the_file(file.name, on_note) as tell:
        if re.match(rb"(?s)....ftyp|GIF8|II\*\0|MM\0\*|BM", file.data):
            raise InputError(
                "BMP, GIF, TIFF, AVIF and HEIC cannot be read; export it as a JPEG or PNG"
            )
        if not all(map(find_spec, ["rapidocr", "onnxruntime", "pypdfium2"])):
            raise InputError(
                "pictures and PDFs need an extra; "
                'in wordwalk\'s folder, run: pip install ".[pictures]"'
            )
        reading = _read(file.data, taken(PAGE) if is_pdf(file.data) else None, or_a_list)
    for note in reading.notes:
        tell(note)
    return reading


@lru_cache(maxsize=2)
@off_the_clock()
def _read(data: bytes, page: int | None, or_a_list: bool) -> Reading:
    """Read a picture. It is cached, as one may give both the grid and the words, or be drawn on."""
    from wordwalk.readers.pictures.whole import read_file

    with off_the_clock():  # So that the page's limit on a request starts once its turn has come.
        _one_at_a_time.acquire()
    try:
        return read_file(data, page, or_a_list)
    finally:
        _one_at_a_time.release()
