"""The runtime and the wheels that `pins.txt` names. npm and pip get each once, as configured."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wordwalk.errors import InputError, Tell
from wordwalk.files import data_lines
from wordwalk.readers.boards.daily import cache_folder

PYTHON = "3.14"  # The runtime's.


class Pin(NamedTuple):
    part: str
    digest: str
    file: str

    @property
    def name(self) -> str:
        return self.file.split("-")[0]

    @property
    def version(self) -> str:
        return self.file.removesuffix(".tgz").split("-")[1]

    @property
    def path(self) -> Path:
        return cache_folder() / "site" / self.file

    def is_in(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.digest


def pins() -> list[Pin]:
    return [Pin(*line.split()) for line in data_lines(Path(__file__).with_name("pins.txt"))]


def get_all(on_note: Tell) -> None:
    for pin in pins():
        if not pin.is_in(pin.path):
            on_note(f"getting {pin.name} {pin.version}")
            pin.path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=pin.path.parent) as folder:
                run(_command_for(pin), folder, f"cannot get {pin.file}")
                if not pin.is_in(Path(folder, pin.file)):
                    raise InputError(f"what came for {pin.file} is not the file that is pinned")
                Path(folder, pin.file).replace(pin.path)


def node_tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise InputError(f"the site is built with {name}, which is not installed; install Node.js")
    return found


def run(argv: list[str], folder: str | Path, failure: str) -> None:
    # The site's versions are its own, whatever this environment is held to.
    environment = {name: text for name, text in os.environ.items() if name != "PIP_CONSTRAINT"}
    done = subprocess.run(
        argv, cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or ["it said nothing"]
        cause = next((line for line in lines if "error" in line.lower()), lines[-1])
        raise InputError(f"{failure}: {cause[:300]}")


def _command_for(pin: Pin) -> list[str]:
    if pin.part == "runtime":
        return [node_tool("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    platform = pin.file.removesuffix(".whl").split("-")[-1].split(".")[-1]
    wanted = ["--only-binary", ":all:", "--python-version", PYTHON, "--platform", platform]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
    return [*pip, *wanted, f"{pin.name}=={pin.version}"]
