"""Telling how a run went wrong, and finding a smaller input on which it goes wrong alike."""

import signal
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Literal

from wordwalk.grade.cases import EXIT_STATUS, Case, Fault
from wordwalk.grade.running import MOST_OUTPUT, Run, Runner
from wordwalk.limits import MIB

Kind = Literal["wrong answer", "wrong exit status", "crash", "time-out", "over a limit"]

MOST_TRIES, MOST_SECONDS = 600, 3.0  # For making one input smaller.
SHELL_SIGNALS = 128  # A script reports its child's signal as this much more.
JUDGED_OUTPUT = 1 << 16  # Bytes of an endless output in which an answer is looked for.

_SIGNAL_NAMES = {number.value: number.name for number in signal.Signals}
_SIGNALS = {
    "SIGSEGV": "a bad pointer or index, or too deep a recursion",
    "SIGABRT": "often an overrun buffer, or a bad free",
    "SIGBUS": "a bad pointer",
    "SIGFPE": "a division by zero",
    "SIGILL": "an illegal instruction",
    "SIGXFSZ": "it wrote too large a file",
}


@dataclass(frozen=True)
class Failure:
    case: Case
    run: Run
    kind: Kind
    fault: Fault

    @property
    def group(self) -> tuple[Kind, str]:
        return self.kind, self.fault.rule


def text_of(output: bytes) -> str:
    return output.decode(errors="backslashreplace")


@dataclass(frozen=True)
class Result:
    """How one test went."""

    case: Case
    answer: tuple[str, int] = ("", 0)
    """What the program said, and its exit status."""
    is_right: bool = False
    """Whether the answer is right, whatever else is wrong."""
    flaws: tuple[Fault, ...] = ()
    """The side rules that were broken, such as the wording."""
    failure: Failure | None = None
    """The worst that went wrong. A test that was not run has none, but is not right."""
    blamed: Sequence[str] = ()
    """The rules that could explain a wrong answer, the most basic first."""
    right_output: str = ""
    """The program's output, if its answer is right."""


def result_of(case: Case, run: Run) -> Result:
    """Judge a run. What a program printed counts even if it then crashed or had to be stopped."""
    output = text_of(run.out[:JUDGED_OUTPUT] if run.over else run.out)
    answer, wrong, flaws, blamed = case.judge(output)
    failure = None
    if run.over == "time":
        failure = Failure(case, run, "time-out", Fault("The program ends in time"))
    elif run.over:
        most = (MOST_OUTPUT if run.over == "output" else run.memory) // MIB
        failure = Failure(
            case, run, "over a limit", Fault(f"Its {run.over} stays under {most} MiB")
        )
    elif cause := _cause_of_crash(run):
        failure = Failure(case, run, "crash", Fault("The program does not crash", cause))
    elif wrong or flaws:
        failure = Failure(case, run, "wrong answer", wrong or flaws[0])
    if run.over or run.status != case.status:
        failure = failure or Failure(case, run, "wrong exit status", Fault(EXIT_STATUS))
        flaws += (Fault(EXIT_STATUS),)
    is_right = not wrong and all(flaw.rule != case.rules[-1] for flaw in flaws)
    blamed = blamed or (case.rules if wrong else case.rules[-1:])
    kept = output if is_right else ""
    return Result(case, (answer, run.status), is_right, flaws, failure, blamed, kept)


def smallest(failure: Failure, runner: Runner) -> Failure:
    """Return the failure on the smallest input found that gets the same answer, wrong alike."""
    if failure.kind == "time-out":  # Each try would take the whole time limit.
        return failure
    deadline = monotonic() + MOST_SECONDS
    candidates = failure.case.smaller()
    answer = result_of(failure.case, failure.run).answer
    for _ in range(MOST_TRIES):
        if monotonic() > deadline or (case := next(candidates, None)) is None:
            break
        found = result_of(case, runner.run(case.arguments, case.files))
        if found.failure and (found.failure.group, found.answer) == (failure.group, answer):
            failure = found.failure
            candidates = case.smaller()
    return failure


def _cause_of_crash(run: Run) -> str | None:
    name = _SIGNAL_NAMES.get(-run.status if run.status < 0 else run.status - SHELL_SIGNALS)
    if name in _SIGNALS:
        return f"ended by {name}: {_SIGNALS[name]}"
    return f"ended by {name or 'a signal'}" if run.status < 0 else None
