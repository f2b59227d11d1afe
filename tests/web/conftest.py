"""A real `wordwalk serve`, and a real browser in which any console error fails the test."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from on_the_page import SITE, hosting
from stand_in import standing_in


@contextmanager
def _serving(*options, **environment):
    argv = [sys.executable, "-m", "wordwalk_cli", "serve", "--no-browser", *map(str, options)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(argv, env=os.environ | environment, **pipes) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.kill()


@pytest.fixture
def serving():
    return _serving


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    if SITE:
        with hosting(Path(SITE)) as host:
            yield host.address
        return
    kept = str(tmp_path_factory.mktemp("kept"))
    with (
        standing_in() as service,
        _serving(
            "--port", 0, WORDWALK_CACHE=kept, WORDWALK_STRANDS_URL="nowhere", **service.environment
        ) as server,
    ):
        yield server.address


@pytest.fixture(scope="package")
def browser():
    # Where a browser is promised, a missing one must not pass in silence.
    give_up = pytest.fail if os.environ.get("WORDWALK_NEEDS_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the page's tests need Playwright")
    with sync_playwright() as playwright:
        # The shell alone opens a page in a fraction of the time.
        names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
        found = next(
            filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None
        )
        if not found:
            give_up("the page's tests need Chromium on the PATH, or: playwright install chromium")
        # It can look up no name, so it reaches nothing but the server.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        fewer_processes = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
        browser = playwright.chromium.launch(
            executable_path=found, args=[offline, *fewer_processes]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, address):
    """Open the page at a route, in a fresh browser profile."""
    contexts, faults = [], []

    def visit(route="", at=address, **settings):
        contexts.append(browser.new_context(base_url=at, **{"reduced_motion": "reduce"} | settings))
        page = contexts[-1].new_page()
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((at, "blob:")) or faults.append(r))
        if SITE:  # It makes no requests that a test could hold up or answer.
            page.route = lambda *_, **__: pytest.skip("needs the server")
        page.goto(f"#/{route}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)  # Only a failure waits so long.
    return expect
