"""Every PO file against the sentences of the source; and tools/check-translation on files with one fault each."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = Path(os.environ.get("GALAXY_BIN", "build")) / "galaxy.pot"
HEADER = r'''msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%3;\n"
"X-Charsets: KOI8-R CP1251 CP866\n"
'''
SOUND = HEADER + r'''
msgid "%s has %.2f%% of it.\n"
msgstr "%2$.2f%% у расы %1$s.\n"

msgctxt "of a list"
msgid "none"
msgstr "нет"

msgid "%d ship"
msgid_plural "%d ships"
msgstr[0] "%d корабль"
msgstr[1] "%d корабля"
msgstr[2] "%d кораблей"
'''


def check(template, translation):
    done = subprocess.run([sys.executable, ROOT / "tools" / "check-translation", template, translation],
                          capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


class Translations(unittest.TestCase):
    def test_each_is_whole_and_fits_its_source(self):
        files = sorted(ROOT.glob("po/*.po"))
        self.assertIn("ru.po", [file.name for file in files])
        for file in files:
            status, output = check(TEMPLATE, file)
            self.assertEqual(status, 0, output + "See docs/languages.md.")

    def test_russian_is_held_to_the_three_character_sets(self):
        self.assertIn(HEADER.splitlines()[-1], (ROOT / "po" / "ru.po").read_text())


class Check(unittest.TestCase):
    def checked(self, translation):
        with tempfile.TemporaryDirectory() as folder:
            template, changed = Path(folder, "a.pot"), Path(folder, "a.po")
            template.write_text(SOUND)
            changed.write_text(translation)
            return check(template, changed)

    def test_a_sound_file_passes(self):
        self.assertEqual(self.checked(SOUND), (0, ""))

    def test_each_fault_is_named(self):
        for old, new, fault in (
                ('"нет"', '""', "is missing"), ("of a list", "of a fleet", "is missing"),
                ('"%d корабля"', '""', "is missing"), ("msgctxt", "#, fuzzy\nmsgctxt", "is fuzzy"),
                ("%1$s", "%1$p", "other arguments"), (" %1$s", "", "other arguments"),
                ("%1$s", "%s", "other arguments"), ("%2$.2f%% у расы %1$s", "%.2f%% у расы %s", "other arguments"),
                ("%% у", "% у", "other arguments"), ("%d корабль", "один корабль", "other arguments"),
                ('msgstr[2] "%d кораблей"', "", "other plural forms"), (r"%1$s.\n", "%1$s.", "other line ends"),
                ("у расы", r"у\n#stop", "starts a line with a request"),
                ('"нет"', '"«нет»"', "which KOI8-R lacks"), ('"нет"', '"нет ©"', "which CP866 lacks"),
                ("msgctxt", 'msgid "gone"\nmsgstr "ушло"\n\nmsgctxt', "no longer in the source")):
            with self.subTest(new):
                status, output = self.checked(SOUND.replace(old, new))
                self.assertEqual(status, 1)
                self.assertIn(fault, output)
