"""The page as static files: how they are written, and that they work offline."""

import io
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from on_the_page import PHONE, SITE, button, download, drop, field, hosting
from strands_days import THEMES, laid
from wordwalk_cli.site import build, downloads

GAME = "#/play?board=lme-iuf-wcb-oas"
STRANDS = f"#/strands?grid={'/'.join(laid(THEMES[0])[0])}&count=7"


@pytest.fixture
def site(tmp_path):
    if not SITE:
        pytest.skip("needs the runtime: run `wordwalk site FOLDER`, and set WORDWALK_TEST_SITE")
    return Path(shutil.copytree(SITE, tmp_path / "host/puzzles"))


@pytest.fixture
def page(browser):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        yield page


def open_and_keep(page, address):
    page.goto(address)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def test_what_was_used_once_works_with_the_host_stopped(site, page, expect):
    with hosting(site) as host:
        open_and_keep(page, host.address + GAME)
        assert not {"strands.zip", "printing.zip"} & {path.name for path in host.sent}
        page.goto(host.address + STRANDS)
        button(page, "Hint").click()
        expect(page.locator("#strands-told")).to_contain_text("letters")
        page.goto(host.address + "#/make?words=otter&seed=1")
        sheet = download(page, "Download PDF")
    page.goto("about:blank")
    page.goto(host.address + "#/make?words=otter&seed=1")
    assert download(page, "Download PDF") == sheet and sheet[1].startswith(b"%PDF")
    field(page, "Format").select_option("png")
    with Image.open(io.BytesIO(download(page, "Download")[1])) as picture:
        assert round(picture.info["dpi"][0]) == 180 and picture.convert("L").getextrema()[0] == 0
    openpyxl.Workbook().save(workbook := io.BytesIO())
    drop(page, "a.xlsx", workbook.getvalue())
    expect(page.get_by_role("alert")).to_contain_text("not on this device yet")
    page.goto(host.address + STRANDS)
    button(page, "Hint").click()
    expect(page.locator("#strands-told")).to_contain_text("letters")


def test_a_new_version_replaces_the_old_and_keeps_the_puzzle(site, page, expect):
    with hosting(site) as host:
        open_and_keep(page, host.address + GAME + "&words=cows")
        [old] = site.glob("v*")
        old.rename(site / "v000000000000")
        for file in (site / "index.html", site / "offline.js"):
            file.write_text(file.read_text("utf-8").replace(old.name, "v000000000000"), "utf-8")
        page.reload()
        expect(page.locator("script[src^=v000000000000]")).to_have_count(1)
        expect(page.locator("#chain li")).to_have_text(["cows"])
        kept = set(page.evaluate("caches.keys()"))
        assert kept == {"wordwalk /puzzles/ v000000000000", "wordwalk-files"}


def test_long_work_is_stopped_and_what_cannot_work_is_told(site, page, expect):
    with hosting(site) as host:
        page.goto(host.address + "#/solve?board=abcdef-ghijklm-nopqrs-tuvwxyz&length=9")
        button(page, "Show answers").click()
        button(page, "Stop").click()
        expect(page.get_by_role("alert")).to_contain_text("You stopped this")
        page.goto(host.address + "#/play?board=today")
        expect(page.get_by_role("alert")).to_contain_text("may not fetch")
        expect(button(page, "Today")).to_be_hidden()
        drop(page, "a.png", b"\x89PNG\r\n\x1a\n")
        expect(page.get_by_role("alert").first).to_contain_text("cannot read photos")
        page.get_by_role("alert").first.get_by_role("link").click()
        expect(page.get_by_role("heading")).to_have_text("Install wordwalk on a computer")


@pytest.mark.parametrize(
    "trouble", [("pyodide.asm.wasm", "break"), ("core.zip", "stall"), ("graphs.zip", "break")]
)
def test_a_first_visit_that_loses_its_connection_can_be_tried_again(trouble, site, page, expect):
    with hosting(site) as host:
        host.troubles.update([trouble])
        page.goto(host.address + GAME + "&words=cows")
        expect(page.get_by_role("alert")).to_contain_text("connection failed", timeout=40_000)
        host.troubles.clear()
        button(page, "Try again").click()
        expect(page.locator("#chain li")).to_have_text(["cows"], timeout=40_000)


def test_a_stalled_part_blocks_nothing_after_stop(site, page, expect):
    with hosting(site) as host:
        host.troubles["printing.zip"] = "stall"
        page.goto(host.address + "#/make?words=otter&seed=1")
        button(page, "Download PDF").click()
        expect(page.locator("#progress")).to_contain_text("Loading more")
        button(page, "Stop").click()
        field(page, "Words to hide").fill("heron")
        button(page, "Make it").click()
        expect(page.locator("#bank li")).to_have_text(["heron"], timeout=12_000)


def test_only_its_own_files_are_replaced(run, tmp_path, monkeypatch):
    def write(site, _):
        for name in (f"v{next(versions):012}/a.js", "index.html", build.MARK):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text("ours")

    versions, folder = iter(range(9)), tmp_path / "site"
    monkeypatch.setattr(build, "_build", write)
    monkeypatch.setattr(build, "get_all", lambda _: None)
    monkeypatch.setattr(build, "node_tool", str)
    assert run("site", folder).status == 0
    (folder / "CNAME").write_text("mine")
    assert run("site", folder).status == 0
    assert sorted(p.name for p in folder.iterdir()) == [
        build.MARK,
        "CNAME",
        "index.html",
        "v000000000001",
    ]
    ran = run("site", tmp_path)
    assert ran.status == 2 and "has other files" in ran.err


def test_a_download_that_is_not_the_pinned_file_leaves_nothing(run, tmp_path, monkeypatch):
    def deliver(_, folder, __):
        Path(folder, downloads.pins()[0].file).write_text("something else")

    monkeypatch.setattr(downloads, "run", deliver)
    monkeypatch.setattr(downloads.shutil, "which", str)
    ran = run("site", tmp_path / "site")
    assert ran.status == 2 and "not the file that is pinned" in ran.err
    assert not list(tmp_path.iterdir()) and not downloads.pins()[0].path.exists()
