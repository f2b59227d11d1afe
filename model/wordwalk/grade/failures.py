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
    """The answer is, whatever else is wrong."""
    flaws: tuple[Fault, ...] = ()
    """Against its side rules."""
    failure: Failure | None = None
    """The worst of it. A test that was not run has none, but is not right."""
    blamed: Sequence[str] = ()
    """The rules that could explain a wrong answer, the most basic first."""


def result_of(case: Case, run: Run) -> Result:
    if run.over:
        most = {"output": MOST_OUTPUT, "memory": run.memory}.get(run.over, 0) // MIB
        rule = f"Its {run.over} stays under {most} MiB" if most else "The program ends in time"
        stopped = Failure(case, run, "over a limit" if most else "time-out", Fault(rule))
        return Result(case, failure=stopped, blamed=case.rules)
    answer, wrong, flaws, blamed = case.judge(text_of(run.out))
    failure = None
    if cause := _crash(run):
        failure = Failure(case, run, "crash", Fault("The program does not crash", cause))
    elif wrong or flaws:
        failure = Failure(case, run, "wrong answer", wrong or flaws[0])
    if run.status != case.status:
        failure = failure or Failure(case, run, "wrong exit status", Fault(EXIT_STATUS))
        flaws += (Fault(EXIT_STATUS),)
    is_right = not wrong and all(flaw.rule != case.rules[-1] for flaw in flaws)
    blamed = blamed or (case.rules if wrong else case.rules[-1:])
    return Result(case, (answer, run.status), is_right, flaws, failure, blamed)


def smallest(failure: Failure, runner: Runner) -> Failure:
    """Take things out for as long as the same answer breaks the same rule in the same way."""
    if failure.kind == "time-out":  # Each try would take the whole time limit.
        return failure
    deadline, candidates = monotonic() + MOST_SECONDS, failure.case.smaller()
    answer = result_of(failure.case, failure.run).answer
    for _ in range(MOST_TRIES):
        if monotonic() > deadline or (case := next(candidates, None)) is None:
            break
        found = result_of(case, runner.run(case.arguments, case.files))
        if found.failure and (found.failure.group, found.answer) == (failure.group, answer):
            failure, candidates = found.failure, case.smaller()
    return failure


def _crash(run: Run) -> str | None:
    name = _SIGNAL_NAMES.get(-run.status if run.status < 0 else run.status - SHELL_SIGNALS)
    if name in _SIGNALS:
        return f"ended by {name}: {_SIGNALS[name]}"
    return f"ended by {name or 'a signal'}" if run.status < 0 else None
