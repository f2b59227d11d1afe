"""How course sites name the files of a class, and whose each file is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from more_itertools import all_equal, ilen, map_reduce

from wordwalk.content.puzzles import Fields
from wordwalk.errors import InputError, Tell
from wordwalk.files import require_small
from wordwalk.grade.members import DAMAGE, Member
from wordwalk.readers.files.text import Content, read_text

# Each pattern matches a whole path. `owner` is the same for all of one student's files, and `file`
# is the name that the student gave.
SITES = {
    "Blackboard": r"(?P<owner>[^/]+?_[^/]+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})"
    r"(_(?P<file>.+)|\.txt)",
    "Moodle": r"(?P<owner>(?P<name>[^/]+?)(_(?P<id>\d+))?)_assignsubmission_(file|onlinetext)"
    r"_?/?(?P<file>.*)",
    "Gradescope": r"(?P<owner>submission_\d+)/(?P<file>.+)",
    "Canvas": r"(LATE_(?=anon))?(?P<name>[^/]{SKIPPED}[^/]*?)(_(?i:late))?"
    r"_(?P<id>\d+|((?<=anon_)|(?<=anon_LATE_))[0-9A-Za-z]+)"
    r"_((?P<file_id>\d+)_(?P<file>.+)|(text|link)\.html)",
}
_ROLL = "submission_metadata"
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")


class Student(NamedTuple):
    """Whose a submission is, as far as its course site says."""

    name: str | None = None
    id: str | None = None
    is_late: bool | None = None
    site: str | None = None
    upload_name: str | None = None
    """The name under which the site's bulk upload takes feedback for this student."""


class Export(NamedTuple):
    site: str
    work: list[tuple[str, Student, list[Member]]]
    """A name for each student's row, the student, and the files under their own names."""
    others: list[Member]
    """Files that are not named by the site's rule."""


Named = list[tuple[re.Match[str], Member]]


def site_export(members: list[Member], tell: Tell) -> Export | None:
    """Return the students of the site whose rule names most of the entries, if there is one."""
    roll = next((member for member in members if str(member.path) == f"{_ROLL}.yml"), None)
    entries = [m for m in members if m.path.with_suffix("").parts != (_ROLL,)]
    for site, rule in SITES.items():
        matches = list(zip(_likeliest([m.name for m in entries], rule), entries, strict=True))
        named = [(match, member) for match, member in matches if match]
        others = [member for match, member in matches if not match]
        if _count(m for _, m in named) > _count(others) and (roll or site != "Gradescope"):
            owned = map_reduce(named, lambda pair: _owner(pair[0]))
            submitters = _submitters(roll, tell) if roll else {}
            work = [
                (_label(student) or owner, student, _own_files(site, owned.get(owner, [])))
                for owner in dict.fromkeys([*owned, *submitters])
                for student in submitters.get(owner)
                or [_student(site, owned.get(owner, []), owned)]
            ]
            return Export(site, work, others)
    return None


def _likeliest(paths: list[str], rule: str) -> Iterator[re.Match[str] | None]:
    """Yield the match of each path. Canvas's rule may fit a path in several ways.

    Both a group's name and a file's may hold numbers, as in team_1_5001_9001_2_x.c. The file id is
    the number that no other path has, that is as long as the other paths' are, and that is largest.
    """
    if "SKIPPED" not in rule:
        yield from (re.fullmatch(rule, path, re.DOTALL) for path in paths)
        return
    readings = [list(_canvas_readings(path, rule)) for path in paths]
    ids = [{match["file_id"] or "" for match in matches} for matches in readings]
    uses = Counter(number for numbers in ids for number in numbers)
    lengths = Counter(size for numbers in ids for size in set(map(len, numbers)))

    def likelihood(match: re.Match[str]) -> tuple[object, ...]:
        number = match["file_id"] or ""
        return bool(number), uses[number] == 1, lengths[len(number)], len(number), number

    yield from (max(matches, key=likelihood, default=None) for matches in readings)


def _canvas_readings(path: str, rule: str) -> Iterator[re.Match[str]]:
    skipped = 0
    while match := re.fullmatch(rule.replace("SKIPPED", str(skipped)), path, re.DOTALL):
        yield match
        skipped = match.end("id") - match.start("name")


def _owner(match: re.Match[str]) -> str:
    return match.groupdict().get("owner") or f"{match['name']}_{match['id']}"


def _count(members: Iterable[Member]) -> int:
    return len({member.path.parts[0] for member in members})


def _label(student: Student) -> str:
    if student.name and student.id:
        return f"{student.name} ({student.id})"
    return student.name or student.id or ""


def _student(site: str, named: Named, owners: Iterable[str]) -> Student:
    if site == "Gradescope":
        return Student(site=site)
    first = max((match for match, _ in named), key=lambda match: bool(match["file"]))
    if site == "Canvas":
        is_late = any("LATE" in m[0][: m.start("id")].upper().split("_") for m, _ in named)
        upload = first["file"] and "{name}_{id}_{file_id}_feedback.txt".format_map(first)
        return Student(first["name"] or None, first["id"], is_late, site, upload)
    if site == "Moodle":
        owner = "_".join(filter(None, [first["name"].replace("_", " "), first["id"]]))
        upload = f"{owner}_assignsubmission_file/feedback.txt"
        return Student(first["name"], first["id"], None, site, upload)
    for receipt in (member for match, member in named if not match["file"]):
        with suppress(InputError, *DAMAGE):
            text = read_text(Content("", _content(receipt)))
            if line := re.match(r"[^:\n]*: *(.*?) *\(([^()\n]+)\) *$", text, re.MULTILINE):
                return Student(line[1], line[2], site=site)
    # The assignment's name comes before each user's, and both may have underscores.
    parts = zip(*(owner.split("_")[:-1] for owner in owners), strict=False)
    assignment = ilen(takewhile(all_equal, parts))
    return Student(id=first["owner"].split("_", assignment)[-1], site=site)


def _own_files(site: str, named: Named) -> list[Member]:
    if site == "Blackboard":
        last = max(match["attempt"] for match, _ in named)
        named = [(match, member) for match, member in named if match["attempt"] == last]
    files = [
        Member(PurePosixPath(match["file"]), member.size, member.read)
        for match, member in named
        if match["file"]
    ]
    return list(_under_own_names(files)) if site == "Canvas" else files


def _under_own_names(files: list[Member]) -> Iterator[Member]:
    """Undo Canvas's renaming of a rules.h that is sent again to rules-1.h, which no #include finds.

    A source keeps its number where another would have the same name, so that both are marked.
    """
    plain = [PurePosixPath(_SENT_AGAIN.sub("", str(member.path))) for member in files]
    for path, member in sorted(zip(plain, files, strict=True), key=lambda p: len(p[1].name)):
        if path.suffix == ".h":
            yield from [member, member._replace(path=path)]
        else:
            yield member._replace(path=path) if plain.count(path) == 1 else member


def _content(member: Member) -> bytes:
    require_small(member.size)
    return member.read()


def _submitters(roll: Member, tell: Tell) -> dict[str, list[Student]]:
    """Return the students behind each of Gradescope's submissions. A group's has several."""
    import yaml

    try:
        # These loaders make nothing but text, so an id keeps its zeros.
        listed = yaml.load(_content(roll), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {
            key: [Student(_text(one, ":name"), _text(one, ":sid")) for one in told[":submitters"]]
            for key, told in listed.items()
        }
    except (yaml.YAMLError, InputError, KeyError, TypeError, AttributeError, *DAMAGE):
        tell(f"{roll.path} is damaged, so the rows have no students' names")
        return {}


def _text(fields: Fields, name: str) -> str | None:
    return value if isinstance(value := fields.get(name), str) and value else None
