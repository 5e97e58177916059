"""Every recorded format opens whole, and so does the present one. What is not ours to open is left untouched."""

import contextlib
import json
import random
import sqlite3
import tempfile
import unittest
from pathlib import Path

import formats
from host import Host, HostTest, compose, recipients, text_of
from injection import KINDS, run_with_fault
from inspection import BRIEF, LONG, SEED, damage, database
from web import Client, Server

KEPT = sorted((Path(__file__).resolve().parent.parent / "formats").glob("*/"))
SAMPLE = 3 if BRIEF else 8
REFUSED, TRY_AGAIN = 65, 75


def setUpModule():
    global present
    scratch = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(scratch.cleanup)
    present = formats.record(Path(scratch.name))


def sample(cases):
    return cases if LONG else random.Random(SEED).sample(cases, min(SAMPLE, len(cases)))


def only_keys_of(old, new):
    """A later game file may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_keys_of, old, new))
    return new


def dump(host):
    with database(host) as connection:
        return damage(connection), connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


def tables(host):
    with database(host) as connection:
        return connection.execute("PRAGMA user_version").fetchall() + connection.execute(
            "SELECT s.name, c.name, c.type FROM sqlite_schema s LEFT JOIN pragma_table_info(s.name) c ORDER BY 1, 2"
        ).fetchall()


class Formats(unittest.TestCase):
    maxDiff = 2000

    def new_host(self, folder=None):
        host = Host()
        self.addCleanup(host.close)
        host.now = formats.NOW
        if folder:
            formats.install(host, folder)
        return host

    def for_each(self, check):
        for folder in (*KEPT, present):
            with self.subTest(folder=str(folder)):
                check(self.new_host(folder), folder)

    def check_state(self, host, folder):
        old = formats.game_file(folder)
        del old["format"]
        self.assertEqual(only_keys_of(old, host.state()), old)

    def test_the_past_is_all_there(self):
        def check(host, folder):
            self.assertIn(f"sound: {formats.TURNS} turns", host.admin("verify", "demo"))
            self.assertEqual(formats.reports(host), (folder / "reports.txt").read_text("utf-8"))
            self.assertEqual(host.admin("log", "demo"), (folder / "journal.txt").read_text("utf-8"))
            self.check_state(host, folder)
            self.assertEqual(tables(host), tables(self.new_host(present)))
        self.for_each(check)

    def test_house_rules_are_all_there(self):
        for folder in (*(folder for folder in KEPT if (folder / "house.json").exists()), present):
            stored, imported, old = self.new_host(folder), self.new_host(), formats.game_file(folder, "house")
            imported.load(old)
            del old["format"]
            self.assertIn("sound: 1 turn", stored.admin("verify", "house"))
            for host in (stored, imported):
                self.assertEqual(only_keys_of(old, host.state("house")), old)
                host.turn("house")
            self.assertEqual(stored.state("house")["races"], imported.state("house")["races"])

    def test_the_web_front_serves_every_format_and_has_kept_its_own(self):
        def check(host, folder):
            server = Server(host)
            self.addCleanup(server.stop)
            browser = Client(server).sign_in("alphapass")
            for page in ("/", "/play", "/play/demo", "/play/demo?turn=1", "/play/demo/turns", "/fame"):
                self.assertEqual(browser.get(page).status, 200, page)
            if (folder / "web.json").exists():
                kept = json.loads((folder / "web.json").read_text())
                browser.cookies = kept["cookies"]
                self.assertEqual(browser.post(*formats.WEB_ORDER).text, kept["answer"])
                self.assertEqual(host.state("web")["races"][0]["groups"][2]["ships"], 8)
                self.assertIn("This letter is kept.", browser.get("/play/web/letters?to=Beta").text)
                self.assertEqual(browser.get("/games/ended/record").text, (folder / "signs.record").read_text("utf-8"))
        self.for_each(check)

    def test_records_pass_their_audit(self):
        for folder in (*(folder for folder in KEPT if (folder / "ended.record").exists()), present):
            host = self.new_host(folder)
            self.assertIn("is sound: two turns", host.admin("audit", folder / "ended.record"))
            self.assertIn("Race Gamma is now called Delta.",
                          host.admin("audit", folder / "ended.record", "Alpha", "--turn", 1))
            self.assertIn("sound: 2 turns", host.admin("verify", "ended"))
            (host.dir / "new.record").write_text(host.admin("record", "ended"))
            self.assertIn("is sound: three turns", host.admin("audit", host.dir / "new.record"))
            self.assertEqual(host.admin("audit", host.dir / "new.record", "Alpha", "--turn", 1),
                             host.admin("report", "ended", "Alpha", "--turn", 1).replace(
                                 "helper@example.org", "[withheld]"))

    def test_a_record_that_lost_words_is_called_damaged_and_not_forged(self):
        host = self.new_host()
        old, = (folder for folder in KEPT if folder.name.endswith("-record1"))
        done = host.attempt("galaxy-admin", "audit", old / "signs.record")
        self.assertEqual(done.returncode, REFUSED)
        self.assertRegex(done.stderr.decode(), "turn 1: an order of Alpha was damaged by the release")
        self.assertIn(b"no sign of forgery", done.stderr)
        self.assertIn("is sound", host.admin("audit", present / "signs.record"))

    def test_a_bare_sign_that_is_missed_a_turn_later_is_damage_too(self):
        host = self.new_host()
        old, = (folder for folder in KEPT if folder.name.endswith("-record1"))
        for name in ("bid.record", "cancel.record"):
            done = host.attempt("galaxy-admin", "audit", old / name)
            self.assertEqual(done.returncode, REFUSED)
            self.assertIn("an order of Otters was damaged by the release", done.stderr.decode())
        (host.dir / "forged.record").write_text((old / "bid.record").read_text().replace('["$"]', '["$", "$"]'))
        self.assertIn(b"altered", host.attempt("galaxy-admin", "audit", host.dir / "forged.record").stderr)

    def test_the_game_goes_on(self):
        def check(host, folder):
            host.admin("flush")
            self.assertIn("This letter has waited.", text_of(*host.new_mail()))
            self.assertEqual(host.deliver(formats.HANDLED) + host.write("pest@example.org", "#games"), [])
            self.assertIn("\nOkay", host.order("Alpha", "T Once Twice"))
            confirmed = host.write("gm@example.org", (folder / "code.txt").read_text())
            self.assertIn("moved@example.org", recipients(confirmed))
            host.turn()
            self.assertIn("Later", [kind["name"] for kind in host.state()["races"][2]["types"]])
            host.admin("verify", "demo")
            host.admin("rollback", "demo", 2)
            host.admin("run", "demo")
            host.admin("verify", "demo")
            host.admin("add", "next", "Bees", "bees@example.org")
            host.new_mail()
            host.admin("start", "next")
            self.assertEqual(recipients(host.new_mail()), ["ants@example.org", "bees@example.org"])
        self.for_each(check)

    def test_a_quoted_order_is_known_from_then_on(self):
        def check(host, folder):
            host.admin("flush")
            host.new_mail()
            reply = "Thanks\n#order demo alphapass\nT Once Twice"
            answers = [text_of(*host.write("alpha@example.org", reply, "Re: GALAXY PLUS")) for _ in range(2)]
            self.assertIn("\nOkay", answers[0])
            self.assertIn("NOT run again", answers[1])
        self.for_each(check)

    def test_the_game_file_has_the_same_future(self):
        def check(host, folder):
            other = self.new_host()
            other.admin("import", folder / "demo.json")
            self.check_state(other, folder)
            for each in (host, other):
                each.admin("flush")
                each.new_mail()
                self.assertIn("\nOkay", each.order("Beta", "A Alpha"))
                each.turn()
            self.assertEqual(other.state(), host.state())
        self.for_each(check)

    def test_a_migration_is_one_transaction(self):
        def check(host, folder):
            before = dump(host)
            done, calls = run_with_fault(host, "galaxy-admin", "games")
            self.assertEqual(done.returncode, 0, done.stderr)
            after = dump(host)
            for at, kind in sample([(at + 1, kind) for at in range(len(calls)) for kind in KINDS]):
                formats.install(host, folder)
                run_with_fault(host, "galaxy-admin", "games", at=at, kind=kind)
                self.assertTrue(dump(host) in (before, after), (at, kind))
                host.admin("games")
                self.assertTrue(dump(host) == after, (at, kind))
        self.for_each(check)

    def test_a_damaged_database_is_not_migrated(self):
        for folder in KEPT:
            host = self.new_host(folder)
            if dump(host)[1] < dump(self.new_host(present))[1]:
                spoilt = spoil_page(host, "SELECT rootpage FROM sqlite_schema WHERE name = 'ban'")
                self.assertEqual(host.attempt("galaxy-admin", "games").returncode, REFUSED)
                self.assertEqual((host.dir / "galaxy.db").read_bytes(), spoilt)


def spoil_page(host, query):
    """Overwrites the page whose number the query gives, and returns the new bytes of the file."""
    with database(host) as connection:
        (size,), (page,) = (connection.execute(sql).fetchone() for sql in ("PRAGMA page_size", query))
    data = bytearray((host.dir / "galaxy.db").read_bytes())
    data[(page - 1) * size:page * size] = b"\xa5" * size
    (host.dir / "galaxy.db").write_bytes(data)
    return bytes(data)


class Refusals(HostTest):
    def setUp(self):
        super().setUp()
        formats.install(self.host, present)
        self.path = self.host.dir / "galaxy.db"
        self.letter = compose("alpha@example.org", "#order demo alphapass\nD New 1 0 0 0 0\nZ")

    def execute(self, script):
        with contextlib.closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(script)

    def check_refused(self, cause):
        """The mail system is told to keep the letter, and no mail leaves but an alert."""
        before = self.path.read_bytes()
        for status, *job in ((TRY_AGAIN, "galaxyd"), (REFUSED, "galaxy-turn"), (REFUSED, "galaxy-turn", "demo"),
                             (REFUSED, "galaxy-admin", "create", "new"), (REFUSED, "galaxy-admin", "games")):
            done = self.host.attempt(*job, stdin=self.letter)
            self.assertEqual(done.returncode, status, (job, done.stderr))
            self.assertRegex(done.stderr.decode(), f"galaxy.db.*{cause}")
        self.assertEqual(self.path.read_bytes(), before)
        self.assertLessEqual(set(recipients(self.host.new_mail())), {"gm@example.org"})

    def test_newer(self):
        self.execute(f"PRAGMA user_version = {dump(self.host)[1][0] + 1}")
        self.check_refused("from a newer release")

    def test_a_newer_backup(self):
        self.execute("PRAGMA journal_mode = DELETE; PRAGMA user_version = 1000")
        self.check_refused("from a newer release")

    def test_of_another_program(self):
        for stamp in ("", "PRAGMA user_version = 1", "PRAGMA application_id = 7"):
            self.path.write_bytes(b"")
            self.execute(f"CREATE TABLE game (name); {stamp}")
            self.check_refused("not a Galaxy PLUS database")

    def test_no_database(self):
        for data in ((present / "demo.json").read_bytes(), (present / "galaxy.db.gz").read_bytes(), bytes(9000)):
            self.path.write_bytes(data)
            self.check_refused("not a .*database")

    def test_cut_short(self):
        whole = self.path.read_bytes()
        for size in (50, 100, 5000, len(whole) // 2, len(whole) - 8192):
            self.path.write_bytes(whole[:size])
            self.check_refused("restore a backup")

    def test_any_page_spoilt(self):
        """A letter that meets the damage changes nothing; one that does not is answered rightly. No backup has it."""
        right = [text_of(letter) for letter in self.host.deliver(self.letter) if letter["In-Reply-To"]]
        formats.install(self.host, present)
        for page in sample(range(2, self.path.stat().st_size // 8192 + 1)):
            with self.subTest(page=page):
                formats.install(self.host, present)
                spoilt = spoil_page(self.host, f"SELECT {page}")
                done = self.host.attempt("galaxy-admin", "backup", self.host.dir / f"{page}.db")
                if done.returncode == 0:
                    with database(self.host, f"{page}.db") as connection:
                        self.assertEqual(damage(connection), [])
                done = self.host.attempt("galaxyd", stdin=self.letter)
                replies = [text_of(letter) for letter in self.host.new_mail() if letter["In-Reply-To"]]
                if done.returncode:
                    self.assertEqual((done.returncode, replies), (TRY_AGAIN, []))
                    self.assertTrue(self.path.read_bytes() == spoilt)
                if replies != right:
                    self.assertEqual(replies, [])
                    self.assertIn(b"restore a backup", done.stderr)

    def test_a_changed_number_fails_verify(self):
        self.execute("UPDATE journal SET text = replace(text, 'G 3 Gamma 2', 'G 3 Gamma 1')")
        done = self.host.attempt("galaxy-admin", "verify", "demo")
        self.assertEqual(done.returncode, REFUSED)
        self.assertIn(b"demo, turn 2", done.stderr)
