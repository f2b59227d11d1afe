"""Using the page as a person does: by what things are called."""

from pathlib import Path
from urllib.parse import parse_qsl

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
