"""The static site's size, and its time to a hint in Chromium. It exits 1 if a target is missed.

python tests/benchmarks/static_site.py FOLDER
"""

import gzip
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from on_the_page import button, hosting

MOST_MEGABYTES, MOST_FLOORS = 14, 25


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def take_a_hint(page, address):
    page.goto("about:blank")
    page.goto(f"{address}#/play?board=lme-iuf-wcb-oas")
    button(page, "Hint").click()
    page.get_by_text("2 more words").first.wait_for()


def floor():
    subprocess.run([sys.executable, "-c", "import click, networkx"], check=True)


if __name__ == "__main__":
    site = Path(sys.argv[1]).resolve()
    with hosting(site) as host, sync_playwright() as playwright:
        found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=found).new_page()
        take_a_hint(page, host.address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        sent = sum(len(gzip.compress(p.read_bytes())) for p in set(host.sent) if p.is_file()) / 1e6
        times = [
            (seconds(lambda: take_a_hint(page, host.address)), seconds(floor)) for _ in range(5)
        ]
    floors = median(ours / bare for ours, bare in times)
    print(f"A first visit: {sent:.1f} MB gzipped, with all that is kept for offline use")
    print(
        f"A hint on a later visit: {median(ours for ours, _ in times):.1f} s, {floors:.1f} floors"
    )
    for part in sorted(site.glob("v*/python/*.zip")):
        print(f"{part.name}: {part.stat().st_size / 1e6:.1f} MB")
    sys.exit(sent > MOST_MEGABYTES or floors > MOST_FLOORS)
