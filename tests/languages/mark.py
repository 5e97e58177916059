"""Usage: mark.py TEMPLATE.pot FOLDER

Writes a made-up language, xx, as a translator would: FOLDER/po/xx.po and FOLDER/rules/xx. It is English with a mark on
each small letter, so that a plain word in the server's output is one that has not been translated.
"""

import re
import string
import sys
from pathlib import Path

import polib

RULES = Path(__file__).resolve().parents[2] / "rules"
MARKS = str.maketrans(string.ascii_lowercase, "áƀçđéƒǵĥíĵķĺḿñóṕɋŕšŧúṽŵẋýž")
# Conversions, placeholders and requests are kept.
KEPT = re.compile(r"(%%|%[-+0-9.*]*[lzt]*[a-zA-Z]|{[\w:% ]*}|#[a-z]+)")
PHRASE = re.compile(r"(?m)(?<=^text = ).*|(?<=^headline = ).*")


def marked(text):
    return "".join(part if place % 2 else part.translate(MARKS) for place, part in enumerate(KEPT.split(text)))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def main(template, folder):
    catalogue = polib.pofile(template)
    catalogue.metadata_is_fuzzy = False
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=n != 1;"}
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: marked(entry.msgid), 1: marked(entry.msgid_plural)}
        else:
            entry.msgstr = marked(entry.msgid)
    write(Path(folder, "po", "xx.po"), str(catalogue))
    for source in (*RULES.glob("*.txt"), *RULES.glob("house/*.txt"), RULES / "times" / "chronicle.ini"):
        text = source.read_text()
        write(Path(folder, "rules", "xx", source.relative_to(RULES)),
              marked(text) if source.suffix == ".txt" else PHRASE.sub(lambda phrase: marked(phrase[0]), text))


if __name__ == "__main__":
    main(*sys.argv[1:])
