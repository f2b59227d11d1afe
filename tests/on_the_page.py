"""Using the page as a person does: by what things are called."""

import os
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import parse_qsl

import pytest

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true")


def error_beside(page, label):
    return field(page, label).locator("xpath=ancestor::div[position() <= 2]/*[@role='alert']")


def in_address(page):
    return dict(parse_qsl(page.evaluate("location.hash").partition("?")[2]))


def open_file(page, name, path):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(path)


def download(page, name):
    with page.expect_download() as saved:
        button(page, name).click()
    return saved.value.suggested_filename, Path(saved.value.path()).read_bytes()


def paste(target, text):
    target.evaluate(
        """(target, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        text,
    )


def centre(page, cell):
    row, column = map(int, cell[1:].split("c"))
    found = page.get_by_role("row").nth(row - 1).get_by_role("gridcell").nth(column - 1)
    found.scroll_into_view_if_needed()
    box = found.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, cells):
    first, *rest = [centre(page, cell) for cell in cells]
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=5)
    page.mouse.up()


def swipe(page, cells):
    """With a finger, which would scroll the page unless the grid claims it."""
    send = page.context.new_cdp_session(page).send
    for index, (x, y) in enumerate([centre(page, cell) for cell in cells]):
        kind = "touchMove" if index else "touchStart"
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drop(page, *names_and_contents):
    names, contents = names_and_contents[::2], names_and_contents[1::2]
    data = [list(one.encode() if isinstance(one, str) else one) for one in contents]
    page.evaluate(
        """([names, data]) => {
            const dataTransfer = new DataTransfer();
            const files = data.map((bytes, n) => new File([new Uint8Array(bytes)], names[n]));
            for (const file of files) dataTransfer.items.add(file);
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        [names, data],
    )


@contextmanager
def hosting(folder):
    """A static host on loopback, which has the folder under a sub-path."""

    class Files(SimpleHTTPRequestHandler):
        def do_GET(self):
            if not (trouble := host.troubles.get(self.path.rpartition("/")[2])):
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Length", "99999")
            self.end_headers()
            return host.is_closing.wait() if trouble == "stall" else None

        def log_message(self, *_):
            host.sent.append(Path(self.translate_path(self.path)))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent)) as host:
        host.sent, host.address = [], f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        host.troubles, host.is_closing = {}, Event()  # A file's name, with "stall" or "break".
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.is_closing.set()
            host.shutdown()


SITE = os.environ.get("WORDWALK_TEST_SITE")  # A folder, to test in place of the server.
needs_the_server = pytest.mark.skipif(bool(SITE), reason="for a day, a photo, or a PNG's bytes")
