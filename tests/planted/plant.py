"""Plants each fault of faults.txt in a copy of its source file, and demands that a test catches it.

Only the copy is compiled. It is linked ahead of the archives, where it takes the original's place.
mk/properties.mk gives the commands for both, in PLANT_COMPILE, PLANT_LINK and PLANT_LIBRARIES.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

FAULTS = Path(__file__).with_name("faults.txt")
COMPILE, LINK, LIBRARIES = (shlex.split(os.environ[f"PLANT_{name}"]) for name in ("COMPILE", "LINK", "LIBRARIES"))
TIME_LIMIT = 600


class Fault(NamedTuple):
    source: Path
    tests: list[Path]
    title: str
    right: str
    wrong: str


def read_faults(build: Path) -> list[Fault]:
    faults = []
    for section in re.split(r"^== ", FAULTS.read_text(), flags=re.MULTILINE)[1:]:
        heading, *lines = filter(None, section.splitlines())
        source, *names = heading.split()
        tests = [build / f"tests/unit/test_{name}" for name in names]
        for title, right, wrong in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
            if (right[0], wrong[0]) != ("-", "+"):
                sys.exit(f"{FAULTS}: '{title}' needs a - line and a + line")
            faults.append(Fault(Path(source), tests, title, right[2:], wrong[2:]))
    return faults


def sample(faults: list[Fault], size: int) -> list[Fault]:
    """The middle fault of each of `size` files, which are evenly spaced in the list."""
    files = {}
    for fault in faults:
        files.setdefault(fault.source, []).append(fault)
    middles = [of_file[len(of_file) // 2] for of_file in files.values()]
    size = min(size, len(middles))
    return [middles[(2 * i + 1) * len(middles) // (2 * size)] for i in range(size)]


def compile_planted(fault: Fault, *options: str | Path) -> subprocess.CompletedProcess:
    command = [*COMPILE, "-Werror=implicit-function-declaration", "-iquote", fault.source.parent, *options, "-xc", "-"]
    return subprocess.run(command, input=fault.source.read_text().replace(fault.right, fault.wrong), text=True,
                          capture_output=True)


def why_stale(fault: Fault) -> str | None:
    if not fault.source.exists():
        return f"{fault.source}: there is no such file"
    if fault.source.read_text().count(fault.right) != 1:
        return f"{fault.source}: '{fault.right}' must stand there once"
    done = compile_planted(fault, "-fsyntax-only")
    return f"{fault.source}: '{fault.wrong}' does not compile\n{done.stderr}" if done.returncode else None


def failing_case(program: Path) -> str | None:
    """The name of the first case that fails. GLib stops there."""
    done = subprocess.run([program], capture_output=True, errors="replace", timeout=TIME_LIMIT)
    if done.returncode == 0:
        return None
    listing = subprocess.run([program, "-l"], capture_output=True, text=True, check=True).stdout
    passed = re.findall(r"^ok \d+ (\S+)", done.stdout, re.MULTILINE)
    return next((case for case in re.findall(r"^/.*", listing, re.MULTILINE) if case not in passed), program.name)


def catching_case(fault: Fault) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        planted, program = Path(folder, "planted.o"), Path(folder, "test")
        compile_planted(fault, "-c", "-o", planted).check_returncode()
        for test in fault.tests:
            subprocess.run([*LINK, "-o", program, f"{test}.o", planted, *LIBRARIES], check=True)
            if case := failing_case(program):
                return case
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--words", default="", help="only the faults whose file or title holds these")
    parser.add_argument("--sample", type=int, help="plant only so many, but check that none is out of date")
    options = parser.parse_args()
    faults = [fault for fault in read_faults(options.build) if options.words in f"{fault.source} {fault.title}"]
    if not faults:
        sys.exit("No fault has these words in its file or title.")
    missed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if stale := list(filter(None, pool.map(why_stale, faults))):
            sys.exit("\n".join([f"{FAULTS} is out of date:", *stale]))
        if options.sample:
            faults = sample(faults, options.sample)
        for case in filter(None, pool.map(failing_case, {test for fault in faults for test in fault.tests})):
            sys.exit(f"{case} fails with no fault planted")
        for fault, case in zip(faults, pool.map(catching_case, faults)):
            print(f"caught {fault.title} ({case})" if case else f"MISSED {fault.title} ({fault.source})", flush=True)
            missed += not case
    print(f"{len(faults) - missed} caught, {missed} missed")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
