"""A class as its course site exports it, and the feedback that goes back."""

import csv
import io
import os
import re
import shutil
import subprocess
import tarfile
import zipfile

import pytest

from wordwalk import InputError
from wordwalk.grade.running import CannotRun
from wordwalk.grade.submissions import class_of

needs_gcc = pytest.mark.skipif(os.name != "posix" or not shutil.which("gcc"), reason="needs gcc")

FIRST, LAST = "P 1_s_a1_attempt_2026-09-01-10-00-00", "P 1_s_a1_attempt_2026-09-02-09-30-00"
ROLL = """---
submission_1:
  :submitters:
  - {":name": Élève A, ":sid": 0011}
  - {":name": "=B", ":sid": }
submission_2:
  :submitters:
  - {":name": C, ":sid": '33'}
"""
EXPORTS = {
    "Canvas": (
        ["a_1_91_w-1.c", "a_1_92_r-2.h", "b-c_LATE_2_93_w.c", "d_3_text.html", "anon_x7Yz_94_w.c"],
        [
            ("a", "1", False, "r-2.h r.h w.c"),
            ("anon", "x7Yz", False, "w.c"),
            ("b-c", "2", True, "w.c"),
            ("d", "3", False, ""),
        ],
    ),
    "Moodle": (
        [
            "Élève A_7_assignsubmission_file_/src/w.c",
            "Élève A_7_assignsubmission_onlinetext_/onlinetext.html",
            "Élève A_8_assignsubmission_file/w.c",
            "B_b_9_assignsubmission_file_w.c",
        ],
        [
            ("B_b", "9", None, "w.c"),
            ("Élève A", "7", None, "src/w.c"),
            ("Élève A", "8", None, "w.c"),
        ],
    ),
    "Blackboard": (
        [f"{FIRST}_old.c", f"{LAST}.txt", f"{LAST}_w.c", f"{LAST.replace('s_a1', 'b2')}_w.c"],
        [(None, "b2", None, "w.c"), ("Élève (A)", "s_a1", None, "w.c")],
    ),
    "Gradescope": (
        ["submission_metadata.yml", "submission_1/w.c"],
        [("=B", None, None, "w.c"), ("C", "33", None, ""), ("Élève A", "0011", None, "w.c")],
    ),
}


def written(folder, files, packing=None):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return shutil.make_archive(str(folder), packing, folder) if packing else str(folder)


@pytest.mark.parametrize("within", ["", "export/"])
@pytest.mark.parametrize("packing", [None, "zip", "gztar"])
@pytest.mark.parametrize("site", EXPORTS)
def test_each_student_s_files_come_together(site, packing, within, tmp_path):
    names, wanted = EXPORTS[site]
    receipt, notes = "\ufeffName: Élève (A) (s_a1)\r\nAssignment: P 1\r\n", []
    files = {within + name: ROLL if name.endswith("yml") else receipt for name in names}
    found = class_of(written(tmp_path / "class", files, packing), notes.append)
    assert [(*s.student[:3], " ".join(sorted(map(str, s.sources())))) for s in found] == wanted
    assert notes[0].endswith(f"an export of {site}, with {len(wanted)} students")


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ("teama_1_5001_9001_x.c teamb_1_5002_9002_x.c", "teama_1=5001 teamb_1=5002"),
        ("team_1_5001_9100_x.c team_2_LATE_5002_9200_x.c", "team_1=5001 team_2=5002"),
        ("t_2026_5001_9001_x.c t_2026_5002_9002_x.c", "t_2026=5001 t_2026=5002"),
        ("a_101_9001_2_x.c a_101_9002_x.h b_102_9003_20261230_x.c", "a=101 b=102"),
        ("a_101_9001_9999_x.c b_102_9002_9999_x.c", "a=101 b=102"),
        ("a_101_9001_7_text.html a_b_102_link.html", "a=101 a_b=102"),
        (
            "._.B_2_assignsubmission_file/x.c .B_2_assignsubmission_file_/x.c .git/x.c "
            "Default_assignsubmission_file/x.c",
            ".B=2 Default=None",
        ),
        (
            "P_1_a_one_attempt_2026-09-01-10-00-00_x.c P_1_b_one_attempt_2026-09-01-10-00-00_x.c",
            "None=a_one None=b_one",
        ),
        ("a/x.c b.c", "a=None b.c=None"),
    ],
)
@pytest.mark.parametrize("packing", [None, "zip"])
def test_no_student_is_lost_or_merged(names, wanted, packing, tmp_path):
    found = class_of(written(tmp_path / "class", dict.fromkeys(names.split(), ""), packing), print)
    assert [f"{one.student.name}={one.student.id}" for one in found] == wanted.split()


def test_a_source_that_was_sent_twice_is_there_twice_and_the_later_header_counts(tmp_path):
    files = {"a_1_91_w.c": "", "a_1_92_w-1.c": "", "a_1_94_r-1.h": "new", "a_1_93_r.h": "old"}
    [found] = class_of(written(tmp_path, files), print)
    sources = {str(path): content for path, (content, _) in found.sources().items()}
    assert sources == {"w.c": b"", "w-1.c": b"", "r.h": b"new", "r-1.h": b"new"}


def test_a_stray_file_or_a_damaged_roll_loses_nobody(tmp_path):
    files = {
        "submission_metadata.yml": "[",
        "submission_1/w.c": "",
        "submission_2/w.c": "",
        "x.c": "",
    }
    found = class_of(written(tmp_path, files), (notes := []).append)
    assert [one.name for one in found] == ["submission_1", "submission_2", "x.c"]
    assert "damaged" in notes[0] and "'x.c': not named as Gradescope" in notes[2]


def test_accents_in_a_zip_that_does_not_say_that_it_has_utf_8(tmp_path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("QQl_7_assignsubmission_file_/w.c", "")
    (tmp_path / "a.zip").write_bytes(buffer.getvalue().replace(b"QQl", "Él".encode()))
    assert class_of(str(tmp_path / "a.zip"), print)[0].student.name == "Él"


def tar(files, mode="w:gz"):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode=mode) as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            if isinstance(content, str):
                info.type, info.linkname, content = tarfile.SYMTYPE, content, b""
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def test_a_bad_entry_of_a_tar_costs_only_its_row(save, monkeypatch):
    for module in ("members", "submissions"):
        monkeypatch.setattr(f"wordwalk.grade.{module}.MAX_FILE_BYTES", 20_000)
    files = {"../a/w.c": b"a", "a/link.c": "../b/w.c", "b/w.c": bytes(20_001)}
    files |= {"c.tgz": tar({"/w.c": b"c"}), "d.tar.gz": tar({"w.c": b"d"})[:40]}
    a, b, c, d = class_of(str(save(tar(files), ".tar.gz")), print)
    assert [content for one in (a, c) for content, _ in one.sources().values()] == [b"a", b"c"]
    for one, cause in (b, "over the limit"), (d, "'d.tar.gz' cannot be read: it is damaged"):
        with pytest.raises(CannotRun, match=cause):
            one.sources()


def test_a_tar_that_would_lose_students_is_refused(save):
    plain = tar(files := {f"{name}/w.c": os.urandom(400) for name in "abc"}, "w")
    for data, suffix in (tar(files)[:900], ".tgz"), (plain[:1024] + b"?" + plain[1025:], ".tar"):
        with pytest.raises(InputError, match="it is damaged"):
            class_of(str(save(data, suffix)), print)


@needs_gcc
def test_feedback_is_repeated_on_the_student_s_own_machine(run, tmp_path):
    source = '#include <stdio.h>\n#include "r.h"\nint main(int n, char **v) { puts(n ? *v : R); }\n'
    own = {"my game.c": source, "r.h": '#define R "r"\n'}
    files = {
        "=ab_LATE_1_91_my game-1.c": source,
        "=ab_LATE_1_92_r.h": own["r.h"],
        "cd_2_9_x.c": "(",
    }
    export, back = written(tmp_path / "class", files), tmp_path / "back"
    ran = run("grade", "letter-boxed", "--class", export, "--format", "csv", "--feedback", back)
    rows = [(row["student"], row["id"], row["late"]) for row in csv.DictReader(ran.lines)]
    assert rows == [("'=ab", "1", "yes"), ("cd", "2", "")]
    first, second = ((back / name).read_text("utf-8") for name in ("ab-1.txt", "cd-2.txt"))
    assert "Mark: 0 of 100" in first and "x.c:1:" in second
    assert (
        "cd (2)" not in first and "wordwalk-" not in first and str(tmp_path) not in first + second
    )
    line, home = re.search("repeat +(.*)", first)[1], written(tmp_path / "my home", own)
    assert (
        subprocess.run(line, shell=True, cwd=home, capture_output=True).stdout
        == b"./letter-boxed\n"
    )
    ran = run("grade", "letter-boxed", "--class", export, "--feedback", f"{export}/back")
    assert ran.status == 2 and "among the submissions" in ran.err


@needs_gcc
@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("team_1_LATE_101_9001_x.c", "team_1_101_9001_feedback.txt"),
        ("É_b_7_assignsubmission_file_/x.c", "É b_7_assignsubmission_file/feedback.txt"),
        ("किरण (2)/x.c", "किरण-2.txt"),
    ],
)
def test_feedback_in_a_zip_is_named_for_the_site(name, wanted, run, tmp_path):
    export = written(tmp_path / "class", {name: "("})
    run("grade", "wordsearch", "--class", export, "--feedback", back := tmp_path / "back.zip")
    with zipfile.ZipFile(back) as archive:
        assert archive.namelist() == [wanted] and b"Mark: 0 of 100" in archive.read(wanted)


@needs_gcc
@pytest.mark.parametrize(("place", "file"), [("back", "back/b.txt"), ("back.zip", "back.zip")])
def test_feedback_replaces_no_file(place, file, run, tmp_path):
    written(tmp_path, {"class/a/x.c": "", "class/b/x.c": "", file: "See me"})
    ran = run("grade", "wordsearch", "--class", tmp_path / "class", "--feedback", tmp_path / place)
    assert (ran.status, ran.out, (tmp_path / file).read_text()) == (2, "", "See me")
    assert "replaces no file" in ran.err and not (tmp_path / "back/a.txt").exists()


def test_a_submission_with_no_submitters_and_no_files_still_gets_a_row(tmp_path):
    files = {"submission_metadata.yml": "submission_2:\n  :submitters: []", "submission_1/w.c": ""}
    found = class_of(written(tmp_path, files), print)
    assert [one.name for one in found] == ["submission_1", "submission_2"]
