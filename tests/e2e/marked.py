"""A server with the made-up language of tests/languages/mark.py, and the words that have escaped it."""

import json
import re

from host import BIN, Host

MARK = re.compile("[áéíóúŧšŕñ]")
# Addresses, requests, files, placeholders, and codes, hashes or passwords.
NO_WORDS = re.compile(r"\S*@\S+|https?://\S+|#[a-z]+(?: (?:en|ru)\b)?|\S+\.(?:zip|html|json|txt|rep|ics)\b|{time}"
                      r"|\w*\d\w*|(?<=: )(?=\w+[A-Z])\w{12,}$")
WORD = re.compile(r"(?<![\w'])[A-Za-z_]*[a-z][A-Za-z_]*(?!\w)")
# What programs read, proper names, a character as it is typed, and products as the report's tables have them.
FIXED = {"Okay", "Error", "Warning", "Galaxy", "English", "raider", "Capital", "Materials", "Finance", "Trade",
         *(f"{field}_Research" for field in ("Drive", "Weapons", "Shields", "Cargo", "Navy"))}


class MarkedHost(Host):
    def command(self, program, *args):
        return [str(BIN / "marked" / program), *super().command(program, *args)[1:]]


def names_in(host):
    """All that people and bots have named."""
    def walk(value):
        if isinstance(value, dict):
            yield from (value[key] for key in ("name", "ruleset", "fleet", "type") if isinstance(value.get(key), str))
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                yield from walk(item)
    return {word for name in walk(json.loads(host.admin("export", "demo"))) for word in (name, *name.split("-"))}


def unmarked(text, allowed):
    """The lines with a word in plain English, each with those words."""
    found = ((line.strip(), set(WORD.findall(NO_WORDS.sub(" ", line))) - FIXED - allowed) for line in text.splitlines())
    return {f"{sorted(words)} in {line[:150]}" for line, words in found if words}
