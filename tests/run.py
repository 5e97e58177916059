"""Runs GLib test programs and Python test modules side by side, counts their cases, and names those skipped.

Usage: tests/run.py PROGRAM_OR_MODULE...
MODULE.py@BROWSER runs a module with GALAXY_BROWSER set.
"""

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

TAP = Path(__file__).resolve().with_name("tap.py")
TIME_LIMIT = 1800
# These start first, so that no core is left idle at the end.
LONGEST = ("test_differential.py", "test_year.py", "test_lists.py", "test_figures.py", "test_timelapse.py",
           "test_web_submit.py", "test_standing.py", "test_composer.py", "test_upgrades.py", "test_demo.py",
           "test_faults.py", "test_text.py", "test_fog")
CASE = re.compile(r"^(ok|not ok) \d+ (.*?)( # SKIP ?(.*))?$", re.MULTILINE)
PLAN = re.compile(r"^1\.\.(\d+)$", re.MULTILINE)


class Outcome(NamedTuple):
    passed: int
    failed: int
    skips: list[str]
    output: str
    seconds: float


def run(job):
    path, browser = job.rsplit("@", 1) if ".py@" in job else (job, None)
    environment = {**os.environ, "G_SLICE": "always-malloc", **({"GALAXY_BROWSER": browser} if browser else {})}
    command = [sys.executable, "-B", TAP, path] if path.endswith(".py") else [path, "--tap"]
    start = time.monotonic()
    done = subprocess.run(
        ["timeout", str(TIME_LIMIT), *command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, errors="replace", env=environment)
    cases = CASE.findall(done.stdout)
    skips = [f"{name}{f' in {browser}' if browser else ''}: {reason or 'no reason given'}"
             for _, name, skip, reason in cases if skip]
    failed = sum(verdict == "not ok" for verdict, *_ in cases)
    passed = len(cases) - failed - len(skips)
    # A file that crashed, stopped early or has no cases has failed, whatever it printed.
    if done.returncode or not cases or PLAN.findall(done.stdout) != [str(len(cases))]:
        failed = max(failed, 1)
    return Outcome(passed, failed, skips, done.stdout, time.monotonic() - start)


def rank(job: str) -> int:
    name = Path(job).name.split("@")[0]
    return LONGEST.index(name) if name in LONGEST else len(LONGEST)


def main(paths):
    passed, failed, skips = 0, 0, []
    paths = sorted(paths, key=rank)
    # One more than there are cores, since a test often waits for a server or a frame.
    with ThreadPoolExecutor(os.cpu_count() + 1) as pool:
        for path, outcome in zip(paths, pool.map(run, paths)):
            skipped = f", {len(outcome.skips)} skipped" if outcome.skips else ""
            print(f"{'FAIL' if outcome.failed else 'ok  '} {Path(path).name} ({outcome.passed}{skipped})",
                  f"{outcome.seconds:.0f} s", flush=True)
            if outcome.failed:
                print(outcome.output, flush=True)
            passed += outcome.passed
            failed += outcome.failed
            skips += outcome.skips
    for skip in skips:
        print(f"skip {skip}")
    print(f"{passed} passed, {failed} failed, {len(skips)} skipped")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
