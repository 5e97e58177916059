"""The CPU time of `audit` beside that of `verify`, for a game of 30 computer races. Fails if it is over twice that."""

import contextlib
import resource
import statistics
import sys

from host import Host

BOTS, TURNS, RUNS, TIMES_MAX = 30, 60, 5, 2


def cpu_of(host: Host, *command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    host.admin(*command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> bool:
    with contextlib.closing(Host()) as host:
        host.admin("create", "demo", "--seed", "audit", "--races", BOTS)
        for bot in range(BOTS):
            host.admin("add", "demo", f"Bot{bot}", "--bot")
        host.admin("start", "demo")
        for _ in range(TURNS):
            host.admin("run", "demo")
        host.admin("end", "demo")
        record = host.dir / "demo.record"
        record.write_text(host.admin("record", "demo"))
        runs = [(cpu_of(host, "verify", "demo"), cpu_of(host, "audit", record)) for _ in range(RUNS)]
        verify, audit = map(statistics.median, zip(*runs))
        print(f"verify {verify:.2f} s, audit {audit:.2f} s: {audit / verify:.2f} times;"
              f" the record has {record.stat().st_size / 1e6:.1f} MB")
    return audit > TIMES_MAX * verify


if __name__ == "__main__":
    sys.exit(main())
