"""One player's language changes nothing for another."""

import contextlib
import io
import json
import re
import shutil
import unittest
import zipfile

from host import Host, text_of
from whole_game import LIMITS, TURNS, WholeGame

# What differs between any two runs: letters' identities, the bounds of their parts, and new secrets.
CHANCE = re.compile(rb"<[^<>@\s]+@example.org>|=-[\w+/]{20}|(?<=Password: )\w+|(?<=#order demo )\w+|[A-Z0-9]{12,}\b")
OWN_KEYS = re.compile(r'"(language|message_id|password)": .*')
FREE_TEXT = re.compile(r"\t\t(Broadcast Message|Planetary Events)\n\n(.+\n)+")
CYRILLIC = re.compile("[а-я]")


def played(language, start):
    host = Host(LIMITS)
    shutil.copytree(start.dir, host.dir, dirs_exist_ok=True)
    host.new_mail()
    game = WholeGame(host, language).play()
    game.record = host.admin("record", "demo")
    game.verdict = host.admin("verify", "demo")
    host.close()
    return game


def letters_of(game, race):
    return [letter for letter in game.letters[game.before_the_choice:] if letter["To"] == f"{race}@example.org"]


def without_chance(letter):
    return CHANCE.sub(b"", letter.as_bytes(policy=letter.policy.clone(refold_source="none")))


def text_reports(game, race):
    for letter in letters_of(game, race):
        for part in letter.iter_attachments():
            if "report for turn" in letter["Subject"] and part.get_filename().endswith(".zip"):
                with zipfile.ZipFile(io.BytesIO(part.get_content())) as archive:
                    yield archive.read(archive.namelist()[0]).decode()


class TwoLanguages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # Both go on from one start, whose salts are random.
        with contextlib.closing(Host(LIMITS)) as start:
            WholeGame(start, None).begin()
            cls.english, cls.mixed = played("EN", start), played("RU", start)

    def assert_same(self, english, mixed):
        """Names the first difference: a diff of whole games would take minutes."""
        self.assertEqual(len(english), len(mixed))
        for one, other in zip(english, mixed):
            for line, twin in zip(one.splitlines(), other.splitlines(), strict=True):
                self.assertEqual(line, twin)

    def test_positions_and_record_are_the_same(self):
        self.assertGreaterEqual(self.mixed.positions[-1]["turn"], TURNS)
        for english, mixed in zip(self.english.positions, self.mixed.positions, strict=True):
            self.assert_same(*([OWN_KEYS.sub("", json.dumps(each, indent=0))] for each in (english, mixed)))
        self.assert_same((self.english.record, self.english.verdict), (self.mixed.record, self.mixed.verdict))

    def test_the_english_players_letters_are_the_same(self):
        english, mixed = (sorted(map(without_chance, letters_of(game, "beta"))) for game in (self.english, self.mixed))
        self.assertGreater(len(english), 2 * TURNS)
        self.assert_same(english, mixed)

    def test_the_russian_player_gets_as_many_letters_all_in_russian(self):
        letters = letters_of(self.mixed, "alpha")
        self.assertEqual(len(letters), len(letters_of(self.english, "alpha")))
        for letter in letters:
            # An unpacked report is the whole text of its letter.
            if not text_of(letter).lstrip().startswith("Alpha Report for"):
                self.assertRegex(text_of(letter), CYRILLIC, letter["Subject"])

    def test_a_russian_report_differs_only_in_its_free_text(self):
        english, mixed = ([FREE_TEXT.sub("", report) for report in text_reports(game, "alpha")]
                          for game in (self.english, self.mixed))
        self.assertGreater(len(english), TURNS / 2)
        self.assert_same(english, mixed)
