"""Writing the site. All but its index lies in a folder that is named for its contents."""

import hashlib
import json
import os
import re
import shutil
import sysconfig
from importlib.metadata import files as installed_files
from pathlib import Path
from tempfile import TemporaryDirectory

from resvg_py import svg_to_bytes

from wordwalk.errors import InputError, Tell
from wordwalk.export.playable import PLAYER
from wordwalk.signals import stopping_held
from wordwalk_cli.site.downloads import get_all, node_tool, pins
from wordwalk_cli.site.parts import licences_of, write_runtime
from wordwalk_cli.web.page import STATIC, index_html, template

SCRIPTS = Path(__file__).with_name("scripts")
MARK = ".wordwalk-site"
ICONS = 192, 512  # Pixels.
# The other parts are kept for offline use at once.
ON_FIRST_USE = "printing", "strands", "workbooks"
_VERSION = re.compile("v[0-9a-f]{12}")


def write_site(folder: Path, on_note: Tell) -> None:
    """Write the site. An earlier one is replaced, and other files, such as a CNAME, stay."""
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
            raise InputError(f"{folder}: this has other files in it; name a new or empty folder")
        with TemporaryDirectory(dir=folder.resolve().parent, prefix=".wordwalk-") as beside:
            node_tool("node")
            get_all(on_note)
            on_note("compiling the site")
            _build(draft := Path(beside, "site"), Path(beside, "scratch"))
            with stopping_held():
                _move(draft, folder)
    except OSError as error:
        cause = (error.strerror or "failed").lower()
        raise InputError(f"{folder}: cannot write the site: {cause}") from None


def _build(site: Path, scratch: Path) -> None:
    static = site / "static"
    shutil.copytree(STATIC, static)
    shutil.copytree(PLAYER, static / "player", ignore=shutil.ignore_patterns("*.html"))
    shutil.copytree(SCRIPTS, static / "js", dirs_exist_ok=True)
    (static / "python").mkdir()
    parts = write_runtime(static / "python", scratch)
    (static / "python/parts.json").write_text(json.dumps(parts))
    (static / "licences.txt").write_text(_licences(), "utf-8")
    source = os.environ.get("WORDWALK_SOURCE_URL")
    (static / "install.html").write_text(template("install.html").render(source=source), "utf-8")
    for size in ICONS:
        icon = svg_to_bytes(svg_path=str(STATIC / "icon.svg"), width=size)
        (static / f"icon-{size}.png").write_bytes(icon)

    names = sorted(p.relative_to(static).as_posix() for p in static.rglob("*") if p.is_file())
    contents = b"".join((static / name).read_bytes() for name in names)
    version = f"v{hashlib.sha256(contents + index_html(is_site=True).encode()).hexdigest()[:12]}"
    keeper = (static / "js/offline.js").rename(site / "offline.js")
    static.rename(site / version)
    later = [f"python/{part}.zip" for part in ON_FIRST_USE]
    at_once = [name for name in names if name not in [*later, "js/offline.js"]]
    facts = json.dumps({"version": version, "atOnce": at_once, "later": later})
    keeper.write_text(f"const SITE = {facts};\n{keeper.read_text('utf-8')}", "utf-8")
    (site / "index.html").write_text(index_html(version, is_site=True), "utf-8")
    manifest = template("manifest.webmanifest").render(version=version, sizes=ICONS)
    (site / "manifest.webmanifest").write_text(manifest)
    (site / MARK).write_text("wordwalk wrote this folder, and may replace its own files in it.\n")


def _move(draft: Path, folder: Path) -> None:
    """Move the site into place: the index after the files that it names, the old version last."""
    folder.mkdir(exist_ok=True)
    old = [path for path in folder.iterdir() if _VERSION.fullmatch(path.name)]
    for path in sorted(draft.iterdir(), key=lambda path: (path.name != MARK, not path.is_dir())):
        if (target := folder / path.name) in old:
            old.remove(target)
            shutil.rmtree(target)
        shutil.move(path, target)
    for path in old:
        shutil.rmtree(path)


def _licences() -> str:
    own = [file for file in installed_files("wordwalk") or () if "licenses" in file.parts]
    pythons = Path(sysconfig.get_path("stdlib")).glob("LICENSE*")
    return template("licences.txt").render(
        own=own, pythons=pythons, pins=pins(), licences_of=licences_of
    )
