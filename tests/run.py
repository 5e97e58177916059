"""Runs GLib test programs and Python test modules side by side, and counts their cases.

Usage: tests/run.py PROGRAM_OR_MODULE...
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

E2E = Path(__file__).resolve().parent / "e2e"
TIME_LIMIT = 1800


def run(path):
    """Returns the numbers of cases passed and failed, and all that was printed."""
    if path.endswith(".py"):
        command = [sys.executable, "-B", "-m", "unittest", "-v", path]
        good, bad = r"(?:^| \.\.\. )ok$", r"^(?:FAIL|ERROR): "
    else:
        command = [path, "--tap"]
        good, bad = r"^ok \d+ (?!.*# SKIP)", r"^not ok "
    folders = os.pathsep.join((str(Path(path).resolve().parent), str(E2E)))
    environment = {**os.environ, "PYTHONPATH": folders, "G_SLICE": "always-malloc"}
    done = subprocess.run(
        ["timeout", str(TIME_LIMIT), *command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, errors="replace", env=environment)
    passed, failed = (len(re.findall(pattern, done.stdout, re.MULTILINE)) for pattern in (good, bad))
    if done.returncode or not passed:
        failed = max(failed, 1)
    return passed, failed, done.stdout


def main(paths):
    total_passed = total_failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for path, (passed, failed, output) in zip(paths, pool.map(run, paths)):
            print(f"{'FAIL' if failed else 'ok  '} {Path(path).name} ({passed})", flush=True)
            if failed:
                print(output, flush=True)
            total_passed += passed
            total_failed += failed
    print(f"{total_passed} passed, {total_failed} failed")
    return 1 if total_failed or not total_passed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
