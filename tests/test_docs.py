import doctest
import os
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

import wordwalk

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(page, language):
    found = re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))
    return "".join(block for block in found if "to_cpmpy" not in block or find_spec("cpmpy"))


def pages_with(language):
    found = {name: page for name, page in PAGES.items() if blocks(page, language)}
    return pytest.mark.parametrize("page", found.values(), ids=found)


@pages_with("console")
@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_commands_print_and_draw_what_is_shown(page, installed, samples, tmp_path):
    shutil.copytree(samples, tmp_path, dirs_exist_ok=True)
    for example in re.split(r"(?m)^\$ ", blocks(page, "console"))[1:]:
        command, *shown = example.splitlines()
        ran = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
        assert [line.expandtabs().rstrip() for line in ran.stdout.splitlines()] == shown
        assert ran.returncode in (0, 1)
    for picture in re.findall(r'src="([^"]*[.]svg)"', page.read_text("utf-8")):
        assert (tmp_path / Path(picture).name).read_bytes() == (ROOT / picture).read_bytes()


@pages_with("pycon")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
    for picture in tmp_path.glob("*.svg"):
        assert picture.read_bytes() == (ROOT / "docs/images" / picture.name).read_bytes()


def test_links_lead_somewhere():
    for page in PAGES.values():
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert target.startswith("https://") or (page.parent / target).exists(), (
                f"{page.name}: {target}"
            )


def test_the_public_api_is_what_the_manual_lists():
    manual = PAGES["library.md"].read_text("utf-8")
    assert [name for name in wordwalk.__all__ if f"`{name}" not in manual] == []
    assert all(hasattr(wordwalk, name) for name in wordwalk.__all__)
    assert f"{len(wordwalk.WordList.built_in()):,} words" in PAGES["word-list.md"].read_text(
        "utf-8"
    )
