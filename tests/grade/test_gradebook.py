"""Marks go back into the course site's own table, and nothing else in it changes."""

import shutil

import pytest

from wordwalk import InputError
from wordwalk.grade.gradebook import Gradebook
from wordwalk.grade.site_exports import Student
from wordwalk.grade.submissions import Submission

CANVAS = """Student,ID,SIS User ID,Section,Quiz (76),Project 1 (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,10.00,50.00,(read only)
"=A, B",101,0011,One,7.00,{},70
"C, D",102,0022,One,8.00,{},80
"E, F",103,0033,One,9.00,EX,90
"""
MOODLE = """\ufeffID-Nr;Name;Status;Gruppe;Bewertung;Bestwertung;Text
Teilnehmer/in7;Élève A;abgegeben;Team 1;{};20,00;"a
b"
Teilnehmer/in8;Élève A;abgegeben;Team 1;{};20,00;
Teilnehmer/in9;C;;Default group;{};20,00;
"""


def filled(save, table, site, marks, column=None):
    submissions = [
        Submission(name, student=Student(name, id, site=site)) for name, id in list(marks)
    ]
    book = Gradebook(str(save(table, ".csv")), column, submissions, print)
    return book.filled_in(marks.values())


@pytest.mark.parametrize("column", ["Project 1", "project 1 (77)", "6"])
def test_canvas(column, save):
    marks = {("cd", "102"): 90.8, ("ab", "101"): 100}
    table = CANVAS.format("", "3").replace("\n", "\r\n")
    assert filled(save, table, "Canvas", marks, column) == CANVAS.format("50.00", "45.40")


def test_canvas_without_points_possible(save):
    table = "Student,ID,Section,P (7)\nA,1,One\n"
    assert filled(save, table, "Canvas", {("a", "1"): 85}).endswith("A,1,One,85.00\n")


def test_moodle_in_another_language(save):
    table = filled(save, MOODLE.format("", "", "1,00"), "Moodle", {("Élève A", "8"): 50})
    assert table == MOODLE.format("", "10,00", "1,00")


def test_a_moodle_team_s_mark_goes_to_its_members_whatever_its_id(save):
    marks = {("Team 1", "9"): 50, ("Default group", None): 25}
    table = filled(save, MOODLE.format("", "", ""), "Moodle", marks)
    assert table == MOODLE.format("10,00", "10,00", "5,00")


@pytest.mark.parametrize(
    ("table", "column", "cause"),
    [
        (CANVAS, None, r"give --column 5 for 'Quiz \(76\)', 6 for 'Project 1 \(77\)'"),
        (CANVAS, "Section", "'Section' takes no marks"),
        (CANVAS.replace("101", "104"), "6", "no row of its own for 'ab'"),
        (CANVAS.replace("50.00", "0.00"), "6", "Points Possible of '0.00'"),
        (CANVAS + '"open', "6", "line 7: unexpected end"),
        (MOODLE.replace("in7", "in101").format("", "", ""), None, "no row of its own for 'ab'"),
        ("Student,ID\nA,101\n", None, "lacks a column for an assignment"),
        ("Identifier,Grade\nParticipant 101,\n", None, "Maximum Grade"),
        ("word,clue\ncat,pet\n", None, "lacks both Canvas's column 'ID' and Moodle's"),
        ("\nword\n", None, "no gradebook"),
        ("", None, "empty"),
    ],
)
def test_what_cannot_be_filled_in(table, column, cause, save):
    with pytest.raises(InputError, match=rf"file0\.csv.*{cause}"):
        filled(save, table, "Canvas", {("ab", "101"): 1}, column)


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_from_the_download_to_the_upload(run, save, root, tmp_path):
    (export := tmp_path / "class").mkdir()
    shutil.copy(root / "tests/grade/programs/wordsearch.c", export / "ab_101_9001_w.c")
    (export / "cd_LATE_102_9002_w.c").write_text("(")
    table = save(CANVAS.format("", ""), ".csv")
    ran = run("grade", "wordsearch", "--class", export, "--gradebook", table, "--column", 6)
    assert ran.out == CANVAS.format("50.00", "0.00")
    assert "cd (102): handed in late; does not compile" in ran.err
