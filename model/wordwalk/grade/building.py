"""Finding a student's sources, and building them as the specification says. No Makefile is run."""

import os
import re
import shlex
import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordwalk.errors import InputError
from wordwalk.grade.cases import Specification
from wordwalk.grade.confinement import CannotConfine, python_folders, software_in
from wordwalk.grade.failures import text_of
from wordwalk.grade.running import (
    MOST_MEMORY,
    STDIN_FILE,
    CannotRun,
    Limits,
    Runner,
    scratch_folder,
)
from wordwalk.grade.submissions import Sources, Submission

BUILD_SECONDS = 30.0
LONGEST_ERROR = 300

_WARNING = r":[0-9]+: warning:"
_ERROR = r":[0-9]+: (fatal )?error:|undefined (reference|symbol)|multiple def"
_COMMENT_OR_TEXT = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""", re.DOTALL
)
# Linked into every program, so that what it printed before a crash is seen, as on a terminal.
_LINE_BY_LINE = """#include <stdio.h>
__attribute__((constructor)) static void line_by_line(void) { setvbuf(stdout, 0, _IOLBF, 0); }
"""


class Program(NamedTuple):
    path: str
    own_files: list[Path]
    """What the program may read, beside itself and the system's folders."""
    command: str
    """A shell command that runs the program later, from another folder."""
    students_command: str
    """The shell command for its author, who pastes it in the folder that has the source."""
    code: str = ""
    """The source, without comments and strings."""
    problem: str | None = None


def require_compiler(limits: Limits) -> None:
    """Refuse to mark sources unless gcc works here, or else every student would get 0."""
    with scratch_folder() as folder:
        (folder / "main.c").write_text("int main(void) { return 0; }")
        try:
            _gcc([folder / "main.c"], [], folder / "main", limits)
            with Runner(str(folder / "main"), [], limits) as runner:
                if status := runner.run([], {STDIN_FILE: ""}).status:
                    raise CannotRun(f"ends with status {status}")
        except CannotRun as error:
            cause = f"gcc does not work, since an empty program {error}"
            raise (CannotConfine if limits.is_confined else InputError)(cause) from None


def builders(
    submission: Submission, specification: Specification, limits: Limits
) -> dict[str, Callable[[Path], Program]]:
    """Return a function for each source with `main`, which builds it in a folder that it is given.

    The source that is likeliest to be the finished work comes first.
    """
    if submission.program is not None:
        return {submission.name: lambda _: _ready(submission, specification)}
    files = submission.sources()
    texts = {path: text_of(files[path][0]) for path in files if path.suffix.lower() == ".c"}
    if not texts:
        raise CannotRun("no source")
    ranked = sorted(texts, key=lambda p: _likelihood(p, texts[p], specification), reverse=True)
    mains = [path for path in ranked if re.search(r"\bmain\s*\(", code_of(texts[path]))]
    mains = mains or ranked[:1]  # A macro may hide it.
    helpers = [path for path in ranked if path not in mains]
    return {
        str(main): partial(_build, main, helpers, files, specification, limits) for main in mains
    }


def code_of(source: str) -> str:
    """Return C source without its comments and strings, but with every line in its place."""
    return _COMMENT_OR_TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), source)


def _ready(submission: Submission, specification: Specification) -> Program:
    path = Path(os.path.abspath(submission.program or ""))
    # A program that was found in a class's folder has its classmates' work beside it.
    own_files = python_folders() if any(submission.student) else [path.parent, *python_folders()]
    return Program(str(path), own_files, shlex.quote(str(path)), _where_pasted(specification.name))


def _likelihood(path: PurePosixPath, source: str, specification: Specification) -> list[int]:
    """Return a sort key that is greater for finished work than for a starter file or an old try."""
    numbered = re.search(r"[-(]([0-9]{1,2})\)?$", path.stem)  # As course sites name a second try.
    return [
        sum(message in source for message in specification.messages),
        re.sub("[^a-z]", "", specification.name) in re.sub("[^a-z]", "", path.stem.lower()),
        "solution" in path.parts,
        int(numbered[1]) if numbered else 0,
        len(source),
    ]


def _build(
    main: PurePosixPath,
    helpers: list[PurePosixPath],
    files: Sources,
    specification: Specification,
    limits: Limits,
    folder: Path,
) -> Program:
    try:
        for path, (content, _) in files.items():
            (copy := folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
    except (OSError, ValueError):
        raise CannotRun("a file's name is too long, or clashes with a folder's") from None

    # Warnings show what -Werror would do, without a second build.
    flags = [flag for flag in specification.flags if flag != "-Werror"]
    name = specification.name
    sources = [main]
    try:
        said = _gcc([folder / "source" / main], flags, folder / name, limits)
    except CannotRun as error:
        sources += [path for path in helpers if path.parent == main.parent]
        if not (sources[1:] and re.search("(?i)undefined (reference|symbol)", str(error))):
            raise
        said = _gcc([folder / "source" / path for path in sources], flags, folder / name, limits)
    problem = None
    if "-Werror" in specification.flags and re.search(_WARNING, said):
        problem = f"builds only without -Werror: {_first_line(said, _WARNING)}"

    def gcc_line(paths: list[str]) -> str:
        return f"gcc -w {' '.join([*paths, *flags])} -o {name} && ./{name}"

    places = [shlex.quote(os.path.abspath(at)) for path in sources if (at := files[path][1])]
    return Program(
        str(folder / name),
        [folder],
        gcc_line(places) if places else _where_pasted(name),  # An archive's files have no place.
        gcc_line([_where_pasted(path.name) for path in sources]),
        code_of(text_of(files[main][0])),
        problem,
    )


def _gcc(sources: list[Path], flags: list[str], program: Path, limits: Limits) -> str:
    """Build `program`, and return gcc's warnings. gcc can reach no other folder than its."""
    if not (gcc := shutil.which("gcc")):
        raise InputError("sources are built with gcc, which is not installed")
    installed = software_in(Path(gcc).resolve().parents[1])
    limits = replace(limits, timeout=BUILD_SECONDS, memory=MOST_MEMORY)
    with Runner(gcc, installed, limits, program.parent) as runner:
        arguments = ["-x", "c", *map(str, sources), "-", *flags, "-o", str(program)]
        run = runner.run(arguments, {STDIN_FILE: _LINE_BY_LINE})
    said = text_of(run.err).replace(f"{program.parent}/source/", "")
    if run.over:
        raise CannotRun(f"does not compile: gcc ran out of {run.over}")
    if run.status:
        raise CannotRun(f"does not compile: {_first_line(said, _ERROR)}")
    program.chmod(0o700)  # A confined linker may not change a file's mode.
    return said


def _first_line(said: str, pattern: str) -> str:
    lines = said.splitlines() or ["gcc failed"]
    matching = (line for line in lines if re.search(pattern, line, re.IGNORECASE))
    return next(matching, lines[0])[:LONGEST_ERROR]


def _where_pasted(name: str) -> str:
    """Return a file's path for a repeat line, which begins by leaving the user's folder."""
    return f'"$OLDPWD"/{shlex.quote(name)}'
