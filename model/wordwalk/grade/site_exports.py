"""How course sites name the files of a class, and whose each is."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from wordwalk.errors import InputError, Tell
from wordwalk.grade.members import DAMAGE, Member
from wordwalk.limits import MAX_FILE_BYTES
from wordwalk.readers.files.text import Content, read_sheets

# Each matches a whole path. `key` is the same for all of one student's files, and `file` is the
# name that the student gave.
SITES = {
    "Blackboard": r"(?P<key>[^/]+_(?P<id>[^_/]+))_attempt_(?P<attempt>\d{4}(-\d\d){5})"
    r"(_(?P<file>.+)|\.txt)",
    "Moodle": r"(?P<student>[^/]+)_(?P<id>(?P<key>\d+))_assignsubmission_(file|onlinetext)"
    r"_?/?(?P<file>.*)",
    "Gradescope": r"(?P<key>submission_\d+)/(?P<file>.+)",
    "Canvas": r"(LATE_(?=anon))?(?P<student>[^_/]*)(_(?i:late))?"
    r"_(?P<id>(?P<key>\d+|((?<=anon_)|(?<=anon_LATE_))[0-9A-Za-z]+))"
    r"_(\d+_(?P<file>.+)|(text|link)\.html)",
}
_LATE = re.compile(r"LATE_|[^_]*_(?i:late)_")
_ROLL = "submission_metadata"
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")


class Student(NamedTuple):
    """As far as the site says."""

    name: str | None = None
    id: str | None = None
    is_late: bool | None = None


class Export(NamedTuple):
    site: str
    work: list[tuple[str, Student, list[Member]]]
    """A name for each student's row, the student, and the files under their own names."""
    others: list[Member]
    """Files that are not named by the site's rule."""


Named = list[tuple[re.Match[str], Member]]


def site_export(members: list[Member], tell: Tell) -> Export | None:
    """By the site whose rule names most of the entries, if there is one."""
    roll = next((member for member in members if str(member.path) == f"{_ROLL}.yml"), None)
    entries = [m for m in members if m.path.with_suffix("").parts != (_ROLL,)]
    for site, rule in SITES.items():
        matches = [(re.fullmatch(rule, _nfc(m.path), re.DOTALL), m) for m in entries]
        named = [(match, member) for match, member in matches if match]
        others = [member for match, member in matches if not match]
        if _count(m for _, m in named) > _count(others) and (roll or site != "Gradescope"):
            by_key: defaultdict[str, Named] = defaultdict(list)
            for match, member in named:
                by_key[match["key"]].append((match, member))
            submitters = _submitters(roll, tell) if roll else {}
            work = [
                (_label(student) or key, student, _own_files(site, by_key[key]))
                for key in dict.fromkeys([*by_key, *submitters])
                for student in submitters.get(key) or [_student(site, by_key[key])]
            ]
            return Export(site, work, others)
    return None


def _nfc(path: PurePosixPath) -> str:
    return unicodedata.normalize("NFC", str(path))


def _count(members: Iterable[Member]) -> int:
    return len({member.path.parts[0] for member in members})


def _label(student: Student) -> str:
    name, number, _ = student
    return f"{name} ({number})" if name and number else name or number or ""


def _student(site: str, named: Named) -> Student:
    told = named[0][0].groupdict() if named else {}
    if site == "Blackboard":
        for receipt in (member for match, member in named if not match["file"]):
            with suppress(InputError, *DAMAGE):
                [sheet] = read_sheets(Content("", _content(receipt)), None)
                if line := re.match(
                    r"[^:\n]*: *(.*?) *\(([^()\n]+)\) *$", sheet.text, re.MULTILINE
                ):
                    return Student(line[1], line[2])
    is_late = any(_LATE.match(match[0]) for match, _ in named) if site == "Canvas" else None
    return Student(told.get("student") or None, told.get("id"), is_late)


def _own_files(site: str, named: Named) -> list[Member]:
    if site == "Blackboard":
        last = max(match["attempt"] for match, _ in named)
        named = [(match, member) for match, member in named if match["attempt"] == last]
    files = [
        Member(PurePosixPath(match["file"]), member.size, member.read)
        for match, member in named
        if match["file"]
    ]
    return list(_without_numbers(files)) if site == "Canvas" else files


def _without_numbers(files: list[Member]) -> Iterator[Member]:
    """Canvas calls a rules.h that is sent again rules-1.h, which no #include would find."""
    plain = [PurePosixPath(_SENT_AGAIN.sub("", str(member.path))) for member in files]
    renamed = Counter(
        path for path, member in zip(plain, files, strict=True) if path != member.path
    )
    for path, member in zip(plain, files, strict=True):
        if renamed[path] != 1 or (path != member.path and path.suffix == ".h"):
            yield member
        if renamed[path] == 1 and path != member.path:
            yield member._replace(path=path)


def _content(member: Member) -> bytes:
    if member.size > MAX_FILE_BYTES:
        raise InputError("too large")
    return member.read()


def _submitters(roll: Member, tell: Tell) -> dict[str, list[Student]]:
    """Of each of Gradescope's submissions. A group's has several."""
    import yaml

    try:
        # These loaders make nothing but text, so an id keeps its zeros.
        listed: Any = yaml.load(_content(roll), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {
            key: [Student(_text(one, ":name"), _text(one, ":sid")) for one in told[":submitters"]]
            for key, told in listed.items()
        }
    except (yaml.YAMLError, InputError, KeyError, TypeError, AttributeError, *DAMAGE):
        tell(f"{roll.path} is damaged, so the rows have no students' names")
        return {}


def _text(fields: dict[str, Any], name: str) -> str | None:
    return value if isinstance(value := fields.get(name), str) and value else None
