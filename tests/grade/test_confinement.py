"""A confined program reaches nothing of the grader's. Each try is shown to work unconfined."""

import csv
import os
import shutil
import socket
import subprocess
import sys

import pytest

from wordwalk.grade.confinement import python_folders
from wordwalk.grade.running import Limits, Runner

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds this back")
needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")


def succeeds(code, is_confined):
    with Runner(sys.executable, python_folders(), Limits(60, is_confined=is_confined)) as runner:
        run = runner.run(["-Sc", f"import os, socket; {code}"], {"in": ""})
    assert not run.status or b"PermissionError" in run.err, run.err
    return not run.status


@pytest.mark.parametrize(
    "code",
    [
        "open('FILE').read()",
        "open('FILE', 'w')",
        "open('FILE.new', 'w')",
        "os.listdir(os.path.dirname('FILE'))",
        "os.truncate('FILE', 0)",
        "os.chmod('FILE', 0o777)",
        "os.utime('FILE', (0, 0))",
        "os.remove('FILE')",
        "os.kill(os.getppid(), 0)",
        pytest.param("open(f'/proc/{os.getppid()}/environ').read()", marks=on_linux),
        pytest.param("os.symlink('FILE', 'link')", marks=on_linux),
        pytest.param("os._exit(os.wait()[1] > 0) if os.fork() else os.setsid()", marks=on_linux),
        pytest.param(
            "os._exit(os.wait()[1] > 0) if os.fork() else os.setpgid(0, 0)",
            marks=on_linux,
        ),
    ],
)
def test_what_is_held_back(code, save):
    file = save("private")
    code = code.replace("FILE", str(file))
    assert not succeeds(code, is_confined=True) and file.read_text() == "private"
    assert succeeds(code, is_confined=False)


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_there_is_no_network(kind):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"socket.socket(type=socket.{kind}).connect({server.getsockname()})"
        assert [succeeds(code, is_confined) for is_confined in (True, False)] == [False, True]


@pytest.mark.parametrize("is_confined", [True, False])
def test_a_program_has_its_own_folder_and_a_clean_environment(is_confined, monkeypatch):
    monkeypatch.setenv("TOKEN", "private")
    code = (
        "os.mkdir('a'); open('a/b', 'w'); open(os.devnull, 'w'); assert 'TOKEN' not in os.environ"
    )
    assert succeeds(code, is_confined)


def test_the_grader_itself_stays_free(save):
    assert succeeds("", is_confined=True)
    subprocess.run(["chmod", "600", save("")], check=True)


@needs_gcc
def test_the_compiler_cannot_read_a_classmate_s_source(run, save, root):
    source = save(f'#include "{root}/tests/grade/programs/letter_boxed.c"\n', ".c")
    for options, mark in ([], "0"), (["--unconfined"], "100"):
        [row] = csv.DictReader(run("grade", "letter-boxed", source, "--format=csv", *options).lines)
        assert row["mark"] == mark


@on_linux
def test_a_program_built_with_a_sanitizer_is_told_why_it_cannot_run(run, save, tmp_path):
    argv = ["cc", "-fsanitize=address", save("int main(void) {}", ".c"), "-o", tmp_path / "a"]
    if not shutil.which("cc") or subprocess.run(argv, capture_output=True).returncode:
        pytest.skip("needs AddressSanitizer")
    assert "its sanitizer cannot run confined" in run("grade", "wordsearch", tmp_path / "a").out


def test_only_a_program_that_is_named_may_read_its_folder(run, tmp_path):
    (tmp_path / "other").write_text("private")
    (program := tmp_path / "mine").write_text(f"#!/bin/sh\nread x < {tmp_path}/other; echo $x")
    program.chmod(0o755)
    assert "private" in run("grade", "wordsearch", program).out
    assert "private" not in run("grade", "wordsearch", "--class", tmp_path).out


@on_linux
def test_a_system_that_cannot_confine_is_refused(run, monkeypatch):
    def lacking(**_):
        raise OSError(38, os.strerror(38))

    monkeypatch.setattr("landlockpy.Ruleset", lacking)
    ran = run("grade", "wordsearch", "/bin/true")
    assert (ran.status, ran.out, "add --unconfined" in ran.err) == (2, "", True)
    assert run("grade", "wordsearch", "/bin/true", "--unconfined").status == 1


def test_a_compiler_that_does_not_work_gives_nobody_a_zero(run, save, tmp_path, monkeypatch):
    (gcc := tmp_path / "bin/gcc").parent.mkdir()
    gcc.write_text("#!/bin/sh\necho no headers >&2; exit 1")
    gcc.chmod(0o755)
    monkeypatch.setenv("PATH", f"{gcc.parent}:{os.environ['PATH']}")
    ran = run("grade", "wordsearch", save("int main(void) {}", ".c"))
    assert (ran.status, ran.out, "no headers" in ran.err) == (2, "", True)
