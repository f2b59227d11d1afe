"""The site's Python, sorted into parts that a browser loads when it first needs them."""

import re
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from wordwalk_cli.site.downloads import Pin, node_tool, pins, run

RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
STANDARD_LIBRARY = "python_stdlib"

# Our own files that only one part needs. The rest are in the core.
_OWN_PARTS = {"wordwalk_data/strands.npz": "strands", "wordwalk_data/fonts/": "printing"}
_UNUSED = re.compile(
    r"(^|/)(tests?|testing|__pycache__|f2py|include|_examples|[\w.-]+\.(dist-info|data))/"
    r"|\.(c|h|a|pxd|pyx|yaml)$|(?<!__init__)\.pyi$|linux-gnu\.so$"
    r"|^wordwalk/(grade|report/(grades|course_sites|feedback))"
    r"|^wordwalk_cli/(commands|site|web/(static|templates))/"
    r"|^(_pyrepl|pydoc|xmlrpc|wsgiref|dbm|turtle|doctest|pdb|imaplib|mailbox)"
)


def write_runtime(target: Path, scratch: Path) -> dict[str, list[str]]:
    """Write Python and its parts. Return each part's packages and data files."""
    runtime, *wheels = pins()
    with tarfile.open(runtime.path) as archive:
        for name in [*RUNTIME, f"{STANDARD_LIBRARY}.zip"]:
            if content := archive.extractfile(f"package/{name}"):
                (target / name).write_bytes(content.read())
    contents = [
        *((STANDARD_LIBRARY, *file) for file in _unzipped(target / f"{STANDARD_LIBRARY}.zip")),
        *((pin.part, *file) for pin in wheels for file in _unzipped(pin.path)),
        *_own_files(),
    ]
    provided = defaultdict(set)
    for part, name, data in contents:
        if not _UNUSED.search(name):
            (scratch / part / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / part / name).write_bytes(data)
            is_data = name.startswith("wordwalk_data/")
            provided[part].add(name if is_data else re.split("[/.]", name)[0])
    # Only the runtime's own Python can write its bytecode, which saves seconds at each start.
    script = str(Path(__file__).with_name("compile.mjs"))
    run([node_tool("node"), script, str(target), str(scratch)], scratch, "cannot compile the site")
    for part in provided:
        _zip(scratch / part, target / f"{part}.zip")
    return {
        p: sorted(names) for p, names in provided.items() if p not in (STANDARD_LIBRARY, "core")
    }


def licences_of(pin: Pin) -> Iterator[str]:
    for name, data in _unzipped(pin.path):
        if re.search(r"(?i)\.dist-info/.*(licen[sc]e|copying|notice)", name):
            yield data.decode(errors="replace")


def _unzipped(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((i.filename, archive.read(i)) for i in archive.infolist() if not i.is_dir())


def _own_files() -> Iterator[tuple[str, str, bytes]]:
    for package in ("wordwalk", "wordwalk_cli", "wordwalk_data"):
        folder = Path(str(files(package)))
        for path in filter(Path.is_file, folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            part = next((p for start, p in _OWN_PARTS.items() if name.startswith(start)), "core")
            yield part, name, path.read_bytes()


def _zip(folder: Path, target: Path) -> None:
    """Zip a folder without dates, so that the same files give the same version of the site."""
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
