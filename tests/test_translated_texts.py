"""Each language's manual against the English one, block by block, so that a change to one is carried to the others."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RULES = ROOT / "rules"
CODES = sorted(path.parent.name for path in RULES.glob("*/manual.txt"))
TEXTS = sorted(path.relative_to(RULES) for pattern in ("*.txt", "house/*.txt") for path in RULES.glob(pattern))

PLACEHOLDER = re.compile(r"{[^}]*}")
ITEM = re.compile(r"- | ?\d+\. ")
FIGURE_OR_REQUEST = re.compile(r"\d+(?:\.\d+)?|#[a-z]+")
LANGUAGE = re.compile(f" (en|{'|'.join(CODES)})$", re.IGNORECASE)
THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=000(?!\d))")


def blocks_of(text):
    return [block.splitlines() for block in re.split(r"\n{2,}", text.strip("\n"))]


def shape_of(lines):
    """What a translation keeps of a block."""
    if re.fullmatch(r"=+|-+", lines[-1]):
        return "heading", lines[-1][0], len(lines[-1]) - len(lines[0])
    if lines[0].startswith("    "):
        return "example", ["a sentence" if re.search(r"[^.][.?]$", line) else LANGUAGE.sub("", line)
                           for line in lines]
    if len(lines) > 1 and re.fullmatch(r"(- )?[A-Z]+", lines[0]):
        return "usage", lines[0]
    if items := sum(bool(ITEM.match(line)) for line in lines):
        return "list", items
    if len(lines) > 1 and not lines[0].startswith(" ") and lines[1].startswith("  "):
        return "usage", lines[0]
    return "indented" if lines[0].startswith(" ") else "paragraph"


def facts_of(lines):
    return set(FIGURE_OR_REQUEST.findall(THOUSANDS.sub("", " ".join(lines))))


def first_fault(english, translation):
    originals, blocks = blocks_of(english), blocks_of(translation)
    for original, block in zip(originals, blocks):
        where = f'"{block[0]}", for "{original[0]}",'
        if shape_of(block) != shape_of(original):
            return f"{where} is {shape_of(block)}, not {shape_of(original)}"
        if sorted(PLACEHOLDER.findall("".join(block))) != sorted(PLACEHOLDER.findall("".join(original))):
            return f"{where} has other placeholders"
        if missing := facts_of(original) - facts_of(block):
            return f"{where} lacks {sorted(missing)}"
    return None if len(blocks) == len(originals) else f"{len(blocks)} blocks, not {len(originals)}"


class Texts(unittest.TestCase):
    def test_every_language_has_a_manual(self):
        self.assertEqual(CODES, sorted(path.stem for path in ROOT.glob("po/*.po")))

    def test_each_follows_the_english(self):
        for code in CODES:
            for name in TEXTS:
                fault = first_fault((RULES / name).read_text(), (RULES / code / name).read_text())
                self.assertIsNone(fault, f"rules/{code}/{name}")

    def test_each_fits_its_languages_character_sets(self):
        for code in CODES:
            header = re.search(r'"X-Charsets: (.*)\\n"', (ROOT / "po" / f"{code}.po").read_text())
            for charset in header[1].split() if header else ():
                for name in TEXTS:
                    text = (RULES / code / name).read_text()
                    lost = set(text) - set(text.encode(charset, "ignore").decode(charset))
                    self.assertEqual(lost, set(), f"rules/{code}/{name} in {charset}")

    def test_a_change_to_the_english_alone_is_noticed(self):
        english = (RULES / "manual.txt").read_text()
        for old, new in (("    N 1 Home\n", "    N 2 Home\n"), ("\nB FLEET\n", "\nB FLEET [SHIPS]\n"),
                         ("grows by 8%", "grows by 9%"), ("200 an hour", "250 an hour"), ("{address}", "{url}"),
                         ("\nFlight\n------\n", "\n"), ("- Capital:", "- Ore: none.\n- Capital:"),
                         ("unless you publish it.\n", "unless you publish it.\n\nMore.\n")):
            for code in CODES:
                self.assertIsNotNone(first_fault(english.replace(old, new), (RULES / code / "manual.txt").read_text()),
                                     new)
