"""Files that the user has opened in the page.

The browser keeps them, and the address names one by its id. The server remembers only the
latest, in memory, and asks for a file again when it has forgotten it.
"""

import hashlib
from functools import lru_cache
from threading import Lock

from wordwalk.limits import MIB
from wordwalk.readers.files.text import Content, is_picture
from wordwalk.readers.lists.dictionary import ListFile, read_list
from wordwalk.report.shapes import Shape
from wordwalk.words.wordlist import WordList
from wordwalk_cli.web import form
from wordwalk_cli.web.asking import IN_A_BROWSER, current
from wordwalk_cli.web.replies import INSTALL, Refusal, blaming, note, reply

MAX_FILE_BYTES = 16 * MIB
REMEMBERED_BYTES = 8 * MAX_FILE_BYTES

_files: dict[str, Content] = {}
_lock = Lock()


def receive() -> Shape:
    file = Content(form.text("name")[:100] or "the file", current.get().body)
    id = f"{hashlib.sha256(file.data).hexdigest()[:16]}-{file.name}"
    if IN_A_BROWSER and is_picture(file.data):
        raise Refusal(f"this site cannot read photos or PDFs; type the letters, or {INSTALL}")
    with _lock:
        _files.pop(id, None)
        _files[id] = file
        while sum(len(kept.data) for kept in _files.values()) > REMEMBERED_BYTES:
            del _files[next(iter(_files))]
    return {"id": id}


def forget() -> Shape:
    with _lock:
        _files.clear()
    return {}


def describe_list() -> Shape:
    listed = word_list()
    return reply({"words": len(listed.words) if listed else None})


def file_in(field: str) -> Content | None:
    if not (id := form.text(field)):
        return None
    if (file := _files.get(id)) is None:
        message = f"this browser no longer has {id.partition('-')[2]}; open it again"
        raise Refusal(message, field, wanted=id)
    return file


def word_list() -> ListFile | None:
    if not (file := file_in("list")):
        return None
    with blaming("list"):
        listed, notes = _read(file)
    note(*notes)
    return listed


def words() -> WordList:
    """Return the word list that the user has opened, or else the built-in one."""
    return listed.words if (listed := word_list()) else WordList.built_in()


@lru_cache(maxsize=2)
def _read(file: Content) -> tuple[ListFile, list[str]]:
    notes: list[str] = []
    return read_list(file, notes.append), notes
