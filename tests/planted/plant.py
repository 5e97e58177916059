"""Plants each fault of faults.txt in a copy of its source file, and demands that a test catches it.

Usage: plant.py BUILD COMPILER LINKER [WORDS]

Only the copy is compiled. It is linked ahead of the library, where it takes the original's place.
WORDS choose the faults whose file or title holds them.
"""

import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

FAULTS = Path(__file__).with_name("faults.txt")
LAYERS = ("front", "service", "store", "mail", "format", "engine", "base")
LIBRARIES = ("tests/libsupport.a", *(f"libgalaxy-{layer}.a" for layer in LAYERS))
TIME_LIMIT = 600


class Fault(NamedTuple):
    source: Path
    tests: list[str]
    title: str
    right: str
    wrong: str


def read_faults() -> list[Fault]:
    faults = []
    for section in re.split(r"^== ", FAULTS.read_text(), flags=re.MULTILINE)[1:]:
        heading, *lines = filter(None, section.splitlines())
        source, *tests = heading.split()
        for title, right, wrong in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
            if (right[0], wrong[0]) != ("-", "+"):
                sys.exit(f"{FAULTS}: '{title}' needs a - line and a + line")
            faults.append(Fault(Path(source), tests, title, right[2:], wrong[2:]))
    return faults


def failing_case(program: Path) -> str | None:
    """The name of the first case that fails. GLib stops there."""
    done = subprocess.run([program], capture_output=True, errors="replace", timeout=TIME_LIMIT)
    if done.returncode == 0:
        return None
    listing = subprocess.run([program, "-l"], capture_output=True, text=True, check=True).stdout
    cases = re.findall(r"^/.*", listing, re.MULTILINE)
    return next((case for case in cases if not re.search(rf"^ok \d+ {re.escape(case)}$", done.stdout, re.MULTILINE)),
                program.name)


def catcher(fault: Fault, build: Path, compiler: list[str], linker: list[str]) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        copy, planted, program = (Path(folder, name) for name in (fault.source.name, "planted.o", "test"))
        copy.write_text(fault.source.read_text().replace(fault.right, fault.wrong))
        subprocess.run([*compiler, "-w", "-iquote", fault.source.parent, "-c", "-o", planted, copy], check=True)
        for test in fault.tests:
            objects = [build / f"tests/unit/test_{test}.o", planted, *(build / name for name in LIBRARIES)]
            subprocess.run([linker[0], "-o", program, *objects, *linker[1:]], check=True)
            if case := failing_case(program):
                return case
    return None


def check_list(faults: list[Fault], build: Path) -> None:
    if not faults:
        sys.exit("No fault has these words in its file or title.")
    stale = [f"{fault.source}: '{fault.right}' must stand there once" for fault in faults
             if fault.source.read_text().count(fault.right) != 1]
    if stale:
        sys.exit("\n".join([f"{FAULTS} is out of date:", *stale]))
    for test in sorted({test for fault in faults for test in fault.tests}):
        if case := failing_case(build / f"tests/unit/test_{test}"):
            sys.exit(f"{case} fails with no fault planted")


def main(build: str, compiler: str, linker: str, words: str = "") -> int:
    faults = [fault for fault in read_faults() if words in f"{fault.source} {fault.title}"]
    missed = 0
    check_list(faults, Path(build))
    for fault in faults:
        case = catcher(fault, Path(build), shlex.split(compiler), shlex.split(linker))
        print(f"caught {fault.title} ({case})" if case else f"MISSED {fault.title} ({fault.source})", flush=True)
        missed += not case
    print(f"{len(faults) - missed} caught, {missed} missed")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
