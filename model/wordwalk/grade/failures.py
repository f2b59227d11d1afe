"""Telling how a run went wrong, and finding a smaller input on which it goes wrong alike."""

import signal
from dataclasses import dataclass
from time import monotonic
from typing import Literal

from wordwalk.grade.cases import Case, Fault
from wordwalk.grade.running import MOST_MEMORY, MOST_OUTPUT, Run, Runner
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


def failure_of(case: Case, run: Run) -> Failure | None:
    if run.over == "time":
        return Failure(case, run, "time-out", Fault("The program ends in time"))
    if run.over:
        most = {"output": MOST_OUTPUT, "memory": MOST_MEMORY}[run.over] // MIB
        return Failure(case, run, "over a limit", Fault(f"Its {run.over} stays under {most} MiB"))
    if cause := _crash(run):
        return Failure(case, run, "crash", Fault("The program does not crash", cause))
    if fault := case.fault_in(text_of(run.out)):
        return Failure(case, run, "wrong answer", fault)
    if run.status != case.status:
        rule = "The exit status is 1 after an error, and otherwise 0"
        return Failure(case, run, "wrong exit status", Fault(rule))
    return None


def smallest(failure: Failure, runner: Runner) -> Failure:
    """Take things out for as long as the same rule is broken in the same way."""
    if failure.kind == "time-out":  # Each try would take the whole time limit.
        return failure
    deadline, candidates = monotonic() + MOST_SECONDS, failure.case.smaller()
    for _ in range(MOST_TRIES):
        if monotonic() > deadline or (case := next(candidates, None)) is None:
            break
        found = failure_of(case, runner.run(case.arguments, case.files))
        if found and found.group == failure.group:
            failure, candidates = found, case.smaller()
    return failure


def _crash(run: Run) -> str | None:
    name = _SIGNAL_NAMES.get(-run.status if run.status < 0 else run.status - SHELL_SIGNALS)
    if name in _SIGNALS:
        return f"ended by {name}: {_SIGNALS[name]}"
    return f"ended by {name or 'a signal'}" if run.status < 0 else None
