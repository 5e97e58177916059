"""The runner lets no case vanish, in a Python module or in a GLib program."""

import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

RUN = Path(__file__).with_name("run.py")
MODULE = """import os, unittest
class Cases(unittest.TestCase):
    def test_good(self):
        print("half a line", end="")
"""
PROGRAM = """#include <glib.h>
#include <stdlib.h>
static void good(void) {}
static void tried(void) { %s; }
int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/good", good);
    g_test_add_func("/tried", tried);
    return g_test_run();
}
"""


class Runner(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="galaxy-runner-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def module(self, more_cases="", start=MODULE):
        path = self.folder / "sample.py"
        path.write_text(start + textwrap.indent(textwrap.dedent(more_cases), "    "))
        return path

    def program(self, statement):
        path = self.folder / "sample"
        subprocess.run(["sh", "-c", 'cc -x c -o "$0" - $(pkg-config --cflags --libs glib-2.0)', path],
                       input=PROGRAM % statement, text=True, check=True)
        return path

    def outcome(self, *paths):
        """The exit status, the lines that name skips, and the last line."""
        done = subprocess.run([sys.executable, "-B", RUN, *paths], capture_output=True, text=True, cwd=self.folder)
        lines = done.stdout.splitlines()
        return done.returncode, [line for line in lines if line.startswith("skip ")], lines[-1]

    def test_skips_are_counted_and_named_with_their_reasons(self):
        module = self.module('''
            @unittest.skip("no procmail")
            def test_mail(self):
                """A docstring does not hide the name."""
            def test_packers(self):
                with self.subTest("LHA"):
                    self.skipTest("no lha")
            ''')
        self.assertEqual(self.outcome(module, self.program('g_test_skip("no unzip")')), (0, [
            "skip sample.Cases.test_mail: no procmail",
            "skip sample.Cases.test_packers [LHA]: no lha",
            "skip /tried: no unzip",
        ], "2 passed, 0 failed, 3 skipped"))

    def test_a_run_of_nothing_but_skips_does_not_pass(self):
        module = self.module('''
            @classmethod
            def setUpClass(cls):
                raise unittest.SkipTest("no browser")
            ''')
        self.assertEqual(self.outcome(module),
                         (1, ["skip setUpClass (sample.Cases): no browser"], "0 passed, 0 failed, 1 skipped"))

    def test_each_failure_counts(self):
        module = self.module('''
            def test_error(self):
                raise OSError
            def test_subtests(self):
                for number in range(3):
                    with self.subTest(number):
                        self.assertEqual(number, 0)
            ''')
        self.assertEqual(self.outcome(module, self.program("g_assert_true(FALSE)")),
                         (1, [], "2 passed, 4 failed, 0 skipped"))

    def test_a_file_that_stops_early_fails(self):
        module = self.module("def test_last(self): os._exit(0)")
        self.assertEqual(self.outcome(module, self.program("exit(0)")), (1, [], "2 passed, 2 failed, 0 skipped"))

    def test_a_file_without_cases_fails(self):
        for text in ("", "import no_such_module"):
            self.assertEqual(self.outcome(self.module(start=text)), (1, [], "0 passed, 1 failed, 0 skipped"))
