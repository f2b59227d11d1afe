"""Who may ask, how much they may send, and what the page may load."""

import re

from flask import Response, abort, request

from wordwalk.limits import MIB
from wordwalk_cli.web.uploads import MAX_FILE_BYTES

MAX_FORM_BYTES = 256 * 1024

# Any port will do, since a tunnel may change it. It is the name that another site could borrow.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def refuse_strangers() -> None:
    """Refuse a request from another site. Any site that the user visits can send one here."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(403, "wordwalk answers only to 127.0.0.1 and localhost")
    if request.headers.get("Origin") not in (None, f"http://{host}"):
        abort(403, "wordwalk answers only to its own page")


def limit_size() -> None:
    limit = MAX_FILE_BYTES if request.path == "/api/upload" else MAX_FORM_BYTES
    if (request.content_length or 0) > limit:
        size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // 1024} KiB"
        abort(413, f"this is over the page's limit of {size}")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
