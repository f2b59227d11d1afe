"""Listening on loopback, under waitress."""

import errno
import logging
import os
import socket
import sys
import threading

from waitress.server import create_server

from wordwalk.errors import InputError
from wordwalk_cli.web.app import create_app, warm_up
from wordwalk_cli.web.uploads import MAX_FILE_BYTES

LOOPBACK = "127.0.0.1"
THREADS = 24  # A browser opens six connections, so several can all be searching.
IDLE_SECONDS = 30


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"is in use; if that is wordwalk, open http://{LOOPBACK}:{port}/; if not,"
        else:
            cause = f"cannot be used ({os.strerror(error.errno or 0).lower()});"
        raise InputError(f"port {port} {cause} choose another with --port N") from None


def serve(listener: socket.socket) -> None:
    """Serve the page until Ctrl-C, which does not wait for any search to finish."""
    warm_up()
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # It warns whenever it is busy.
    server = create_server(
        create_app(),
        sockets=[listener],
        threads=THREADS,
        ident="wordwalk",
        max_request_body_size=2 * MAX_FILE_BYTES,
        # Beyond these, waitress would spool a request or a reply to disk.
        inbuf_overflow=2 * MAX_FILE_BYTES + 1,
        outbuf_overflow=sys.maxsize,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 3,
        channel_request_lookahead=1,  # So that it notices when the page stops waiting.
    )
    serving = threading.Thread(target=server.run, daemon=True)
    serving.start()
    while serving.is_alive():
        serving.join(0.5)  # On Windows, Ctrl-C cannot interrupt an endless wait.
