"""A workbook or a Word document, as cells and as text."""

import io
import zipfile
from collections.abc import Iterator

from wordwalk.errors import InputError, Tell
from wordwalk.files import require_small
from wordwalk.readers.files.cells import Sheet
from wordwalk.readers.files.word_document import document_sheet
from wordwalk.readers.files.workbook import workbook_sheets

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # The name of the stream that holds it all.


def office_sheets(data: bytes, on_note: Tell, every_tab: bool) -> Iterator[Sheet]:
    try:
        parts = _parts_within_limits(data) if data.startswith(b"PK") else {}
        if b"wordprocessingml.document.main" in parts.get("[Content_Types].xml", b""):
            yield document_sheet(data)
        else:
            yield from workbook_sheets(data, parts, on_note, every_tab)
    except (InputError, MemoryError, ImportError):
        raise
    except Exception as error:  # The libraries have no common error for a file they cannot read.
        if type(error).__name__ == "PasswordError" or _ENCRYPTED in data:
            raise InputError("it has a password; save a copy without one") from None
        raise InputError(
            "damaged, or no .xlsx, .xls, .ods or .docx file; save it as one, or as plain text"
        ) from None


def _parts_within_limits(data: bytes) -> dict[str, bytes]:
    """Return the files of a zip. It is measured first, as the libraries unpack it all."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_small(sum(part.file_size for part in archive.infolist()), "once unpacked")
        # A read fails if the zip understates a size.
        return {p.filename: archive.open(p).read(p.file_size + 1) for p in archive.infolist()}
