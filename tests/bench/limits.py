"""Measures galaxyd on each letter of tests/e2e/extremes.py. An argument picks those whose name has it.

Fails if one takes more than the promised time or memory, or is not answered as expected.
"""

import contextlib
import subprocess
import sys

from extremes import Extremes
from host import Host

SECONDS, MIB = 2, 256
# A child's peak memory is never below its parent's, so the parent is a small process of its own.
METER = ("import resource, subprocess, sys; status = subprocess.call(sys.argv[1:]);"
         "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
         "print(status, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)")


def measure(host, *job, stdin=b""):
    """Exit status, CPU seconds and peak MiB."""
    done = subprocess.run([sys.executable, "-c", METER, "timeout", "60", *host.command(*job)], input=stdin,
                          capture_output=True, check=True)
    return [float(word) for word in done.stdout.split()[-3:]]


def measure_turns(host, extremes):
    for name, letters in (("A turn", []), ("A turn with a race's 100 stored orders", extremes.stored_orders())):
        extremes.reset(host)
        for raw in letters:
            host.run("galaxyd", stdin=raw)
        status, seconds, mib = measure(host, "galaxy-turn", "demo")
        if status:
            sys.exit(f"{name} exited {status:.0f}")
        print(f"{name:46} {seconds:6.2f} {mib:5.0f}")


def main(wanted=""):
    extremes, failures = Extremes(), 0
    with contextlib.closing(Host(extremes.config)) as host:
        extremes.prepare(host)
        print(f"{'Letter':46} {'CPU s':>6} {'MiB':>5}")
        for case in (case for case in extremes.cases() if wanted in case.name):
            extremes.reset(host)
            status, seconds, mib = measure(host, "galaxyd", stdin=case.make())
            faults = {"failed": status, "wrong answer": not case.is_answered(host), "too slow": seconds > SECONDS,
                      "too large": mib > MIB}
            verdict = ", ".join(fault for fault in faults if faults[fault])
            print(f"{case.name:46} {seconds:6.2f} {mib:5.0f}  {verdict}".rstrip(), flush=True)
            failures += bool(verdict)
        if wanted in "stored orders":
            measure_turns(host, extremes)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
