"""Finding a student's source, and building it as the specification says. No Makefile is run."""

import os
import re
import shlex
import shutil
from pathlib import Path, PurePosixPath
from threading import Event
from typing import NamedTuple

from wordwalk.errors import InputError, some_of
from wordwalk.grade.cases import Specification
from wordwalk.grade.failures import text_of
from wordwalk.grade.running import STDIN_FILE, CannotRun, Runner
from wordwalk.grade.submissions import Submission

BUILD_SECONDS = 30.0
LONGEST_ERROR = 300

_WARNING = r":[0-9]+: warning:"
_COMMENT_OR_TEXT = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""", re.DOTALL
)


class Program(NamedTuple):
    path: str
    in_a_shell: str
    """What runs it from some other folder, later."""
    at_home: str
    """The same for its author, who pastes the line where the source lies."""
    code: str = ""
    """Its source, without comments and strings."""
    problem: str | None = None
    notes: tuple[str, ...] = ()


def compiler() -> str:
    if not (gcc := shutil.which("gcc")):
        raise InputError("sources are built with gcc, which is not installed")
    return gcc


def build(
    submission: Submission, specification: Specification, folder: Path, stop: Event
) -> Program:
    """In this scratch folder, unless it is a program already."""
    if submission.program is not None:
        here = shlex.quote(os.path.abspath(submission.program))
        return Program(submission.program, here, _pasted_beside(specification.name))
    files = submission.sources()
    texts = {
        path: text_of(content)
        for path, (content, _) in files.items()
        if path.suffix.lower() == ".c"
    }
    if not texts:
        raise CannotRun("no source")
    main, *others = sorted(texts, key=lambda p: _promise(p, texts[p], specification), reverse=True)
    rivals = [path for path in others if _has_main(texts[path]) and texts[path] != texts[main]]
    helpers = [p for p in others if p.parent == main.parent and not _has_main(texts[p])]
    try:
        for path, (content, _) in files.items():
            (folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "source" / path).write_bytes(content)
    except (OSError, ValueError):
        raise CannotRun("a file's name is too long, or clashes with a folder's") from None

    # Warnings show what -Werror would do, without a second build.
    flags = [flag for flag in specification.flags if flag != "-Werror"]
    for sources in [[main], [main, *helpers]][: 1 + bool(helpers)]:
        is_built, said = _gcc(
            [folder / "source" / p for p in sources], flags, folder / specification.name, stop
        )
        if is_built or not re.search("(?i)undefined (reference|symbol)", said):
            break
    if not is_built:
        raise CannotRun(
            f"does not compile: {_first(said, 'error:|undefined reference|multiple def')}"
        )
    problem = None
    if "-Werror" in specification.flags and re.search(_WARNING, said):
        problem = f"builds only without -Werror: {_first(said, _WARNING)}"
    notes = [f"built {main}, and not {some_of(map(str, rivals), str, 3)}"] * bool(rivals)
    name, places = specification.name, [files[path][1] for path in sources]
    at_home = _building([_pasted_beside(path.name) for path in sources], flags, name)
    if all(places):
        here = _building([shlex.quote(os.path.abspath(p)) for p in places if p], flags, name)
    else:  # What came from an archive cannot be built again.
        here = _pasted_beside(name)
    return Program(str(folder / name), here, at_home, code_of(texts[main]), problem, tuple(notes))


def code_of(source: str) -> str:
    """Without comments and strings, but with every line in its place."""
    return _COMMENT_OR_TEXT.sub(lambda found: " " + "\n" * found[0].count("\n"), source)


def _has_main(source: str) -> bool:
    return re.search(r"\bmain\s*\(", code_of(source)) is not None


def _promise(path: PurePosixPath, source: str, specification: Specification) -> tuple[object, ...]:
    """The greater, the likelier that this is the work to mark, and no starter file or older try."""
    name = re.sub("[^a-z]", "", specification.name)
    numbered = re.search(r"[-(]([0-9]{1,2})\)?$", path.stem)  # As course sites name a second try.
    return (
        name in re.sub("[^a-z]", "", path.stem.lower()),
        _has_main(source),
        "solution" in path.parts,
        sum(message in source for message in specification.messages),
        int(numbered[1]) if numbered else 0,
        path.stem == specification.name,
        -len(path.parts),
    )


def _gcc(sources: list[Path], flags: list[str], program: Path, stop: Event) -> tuple[bool, str]:
    """Whether it built, and what gcc said, in English."""
    argv = [
        "LC_ALL=C",
        "TMPDIR=.",
        compiler(),
        "-x",
        "c",
        *map(str, sources),
        *flags,
        "-o",
        str(program),
    ]
    run = Runner("/usr/bin/env", BUILD_SECONDS, stop).run(argv, {STDIN_FILE: ""})
    if run.over in ("time", "memory"):
        raise CannotRun(f"does not compile: gcc ran out of {run.over}")
    return run.status == 0, text_of(run.err).replace(f"{program.parent}/source/", "")


def _first(said: str, pattern: str) -> str:
    lines = said.splitlines() or ["gcc failed"]
    return next((line for line in lines if re.search(pattern, line)), lines[0])[:LONGEST_ERROR]


def _pasted_beside(name: str) -> str:
    """A line that repeats a failure begins by leaving the folder where it is pasted."""
    return f'"$OLDPWD"/{shlex.quote(name)}'


def _building(sources: list[str], flags: list[str], name: str) -> str:
    return f"gcc -w {' '.join([*sources, *flags])} -o {name} && ./{name}"
