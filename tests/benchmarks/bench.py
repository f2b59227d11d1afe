"""A table of measurements, each against its target."""

import subprocess

from measure import compare


class Bench:
    def __init__(self, folder):
        self.folder, self.missed = folder, False
        print("| Work | Time | Ratio | Memory | Target |\n|---|---|---|---|---|")

    def save(self, name, rows):
        path = self.folder / name
        path.write_text("".join(row + "\n" for row in rows))
        return path

    def compile(self, source):
        subprocess.run(
            ["cc", "-O2", "-o", program := self.folder / source.stem, source], check=True
        )
        return program

    def report(self, work, time, ratio, megabytes=None, met=True, target=""):
        self.missed |= not met
        memory = f"{megabytes:.0f} MB" if megabytes else ""
        print(
            f"| {work} | {time} | {ratio} | {memory} | {target}{' MISSED' * (not met)} |",
            flush=True,
        )

    def floors(self, work, argv, most, megabytes=None, stdin="", rounds=9):
        got = compare(argv, stdin=stdin, rounds=rounds)
        met = got.time <= most and got.ours.megabytes <= (megabytes or got.ours.megabytes)
        target = f"{most} floors" + (f", {megabytes} MB" if megabytes else "")
        self.report(
            work, _seconds(got.ours), f"{got.time:.2f} floors", got.ours.megabytes, met, target
        )

    def elapsed(self, work, argv, most, megabytes=None, rounds=3):
        got = compare(argv, rounds=rounds)
        met = got.ours.elapsed <= most and got.ours.megabytes <= (megabytes or got.ours.megabytes)
        target = f"{most} s" + (f", {megabytes} MB" if megabytes else "")
        time = f"{got.ours.elapsed:.1f} s elapsed"
        self.report(work, time, f"{got.time:.1f} floors", got.ours.megabytes, met, target)

    def latency(self, work, server, route, fields, most):
        taken, bare = server.milliseconds(route, fields), server.milliseconds("progress", {})
        ratio = f"{taken / bare:.1f} empty requests"
        self.report(work, f"{taken:.0f} ms", ratio, None, taken <= most, f"{most} ms")

    def rival(self, name, argv, rival, least=0):
        """The rival's own figures, and its time as a multiple of wordwalk's."""
        got = compare(rival, argv, rounds=3)
        self._multiple(
            f"The same, by {name}", got, got.time >= least, f"{least} times" * (least > 0)
        )

    def scales(self, work, large, small):
        got = compare(large, small, rounds=3)
        self._multiple(work, got, max(got.time, got.memory) <= 10, "10 times, and so the memory")

    def _multiple(self, work, got, met, target):
        ratio = f"{got.time:.2g} times as long"
        self.report(work, _seconds(got.ours), ratio, got.ours.megabytes, met, target)


def _seconds(cost):
    return f"{cost.seconds:.2f} s"
