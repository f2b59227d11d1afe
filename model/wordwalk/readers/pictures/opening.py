"""A file's bytes as an upright picture, or as the pages of a PDF. Limits come before decoding."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any

from PIL import Image, ImageOps

from wordwalk.errors import InputError, counted
from wordwalk.limits import MAX_PDF_PAGES, MAX_PIXELS

PAGE_PIXELS = 2200  # The longer side of a PDF's page, once it is drawn.

_pdfium_lock = RLock()  # PDFium cannot be used by two threads at once.


def open_image(data: bytes, longest: int | None = None) -> tuple[Image.Image, float]:
    """Return the picture upright, in colour on white, and how far it was shrunk to `longest`."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own limit is lower than a phone's best.
            Image.MAX_IMAGE_PIXELS = MAX_PIXELS
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            full = max(image.size)
            if longest:
                width, height = (max(1, longest * side // full) for side in image.size)
                image.draft("RGB", (width, height))
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise InputError(f"over the limit of {MAX_PIXELS:,} pixels; scale it down") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("the picture is damaged or cut short; save or send it again") from None
    if image.mode.startswith("I"):  # Sixteen bits of grey.
        image = image.point(lambda level: level / 256).convert("L")
    if longest and max(image.size) > 4 * longest:  # Each copy of such a picture is vast.
        image.thumbnail((4 * longest, 4 * longest), Image.Resampling.NEAREST, reducing_gap=None)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image.convert("RGB")
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image, max(image.size) / full


@contextmanager
def pdf_pages(data: bytes, wanted: int | None) -> Iterator[Iterator[tuple[int, Any]]]:
    """Open a PDF, and give its wanted page or else all of them, each with its number."""
    import pypdfium2

    with _pdfium_lock:
        try:
            with pypdfium2.PdfDocument(data) as pdf:
                if len(pdf) > MAX_PDF_PAGES:
                    raise InputError(f"over the limit of {MAX_PDF_PAGES:,} pages; split it")
                if wanted and wanted > len(pdf):
                    raise InputError(
                        f"there is no page {wanted}; it has {counted(len(pdf), 'page')}"
                    )
                yield ((n, pdf[n - 1]) for n in ([wanted] if wanted else range(1, len(pdf) + 1)))
        except pypdfium2.PdfiumError as error:
            if "password" in str(error).lower():
                raise InputError(
                    "the PDF has a password; print it to a new PDF without one"
                ) from None
            raise InputError("the PDF is damaged or cut short; save or send it again") from None


def page_scale(page: Any) -> float:
    """Return how many pixels there are to a point when this page is drawn."""
    return float(PAGE_PIXELS / max(page.get_size()))


def page_image(page: Any) -> Image.Image:
    image: Image.Image = page.render(scale=page_scale(page)).to_pil().convert("RGB")
    return image
