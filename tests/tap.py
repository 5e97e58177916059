"""Runs a Python test module, and reports its cases as a GLib test program does: in TAP.

Usage: tests/tap.py MODULE.py
"""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    """A subtest that fails or is skipped counts as a case of its own."""

    count = 0

    def report(self, verdict, test, remark=""):
        self.count += 1
        # A test may have printed part of a line.
        print(f"\n{verdict} {self.count} {' '.join(test.id().split())}{remark}", flush=True)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addError(self, test, err):
        super().addError(test, err)
        self.report("not ok", test, "\n" + self.errors[-1][1])

    addFailure = addExpectedFailure = addError

    def addUnexpectedSuccess(self, test):
        self.report("not ok", test)

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(subtest, err)


def main(path):
    sys.path[:0] = [str(Path(path).resolve().parent), str(Path(__file__).resolve().parent / "e2e")]
    result = TapResult()
    unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(Path(path).stem)).run(result)
    print(f"1..{result.count}")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
