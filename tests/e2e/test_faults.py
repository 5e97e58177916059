"""A fault at each call that writes, syncs or sends. The quick form tries a seeded sample of them."""

import io
import itertools
import random
import re
import shutil
import sys
import unittest
import zipfile

from host import GM_PASSWORD, Host, World, compose, recipients, text_of
from imap_server import ImapServer
from injection import KILLED, KINDS, broken_order, run_with_fault
from inspection import BRIEF, LONG, SEED, damage, database, files_holding
from smtp_server import SmtpServer

SAMPLE = 2 if BRIEF else 5
MORNING, EVENING = "2030-01-07T05:00:00Z", "2030-01-07T18:01:00Z"
ISSUED = "issuedsecret1"
CODE = re.compile(r"#confirm \w+")
SALTED = re.compile("[0-9a-f]{64}")
IN_DOUBT = b"may have been kept"

# Of these tables, only what does not depend on chance or on the number of attempts. A turn that has to wait for
# the mailbox rightly adds a notice to the game master.
NOTICE = "of demo waits"
COMPARED = {"outbox": f"SELECT recipient, subject, position, secret FROM outbox WHERE subject NOT LIKE '%{NOTICE}'",
            "tally": "SELECT * FROM tally WHERE what NOT LIKE 'wait of %'", "code": "SELECT expiry FROM code",
            "reader": "SELECT address FROM reader",
            "deed": "SELECT seat, author, kind, turn, time, words, hash, followed FROM deed",
            "piece": "SELECT position, kind, number, moment, unsalted(data) FROM piece"}
IGNORED = {"outbox_body", "log", "fact", "outlet", "unfetched", "sqlite_sequence"}


def contents(connection):
    # A new game's commitment is salted by chance, and a piece ends with four bytes of checksum.
    connection.create_function("unsalted", 1, lambda data: SALTED.sub("", data[:-4].decode("latin-1")))
    tables = [name for name, in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return {table: connection.execute(COMPARED.get(table, f"SELECT * FROM {table}")).fetchall()
            for table in tables if table not in IGNORED}


def unpacked(data):
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return archive.read(*archive.namelist())


def gist(letter):
    parts = [unpacked(part.get_payload(decode=True)) for part in letter.walk() if not part.is_multipart()]
    headers = dict(letter.raw_items())
    return headers["To"], headers["Subject"], SALTED.sub("", CODE.sub("", b"".join(parts).decode("latin-1")))


def order(race, *commands, turn=""):
    return compose(f"{race}@example.org", "\n".join((f"#order demo {race}pass {turn}", *commands, "#end")))


def from_gm(*lines):
    return compose("gm@example.org", "\n".join(lines))


class FaultTest(unittest.TestCase):
    """Brings a host to some moment, and tries one job from there again and again."""

    def setUp(self):
        self.host, self.smtp, self.imap, self.incoming = Host(), None, None, []
        self.addCleanup(self.host.close)
        self.host.now = MORNING
        # Threads would queue the reports in any order, and so change the number of calls.
        self.configure("[server]", "[server]\nthreads = 1")
        self.world = World(schedule="daily 18:00")
        self.world.add_group("Alpha", "Fighter", 9, 1)
        self.world.add_group("Beta", "Drone", 9, 2)
        self.world.race("Gamma")["pack"] = "ZIP"
        self.host.load(self.world.data)

    def configure(self, old, new):
        self.host.config.write_text(self.host.config.read_text().replace(old, new))

    def use_smtp(self):
        self.smtp = SmtpServer()
        self.addCleanup(self.smtp.close)
        self.smtp.start()
        self.configure("maildir:out", f"smtp://127.0.0.1:{self.smtp.port}")

    def use_imap(self, *letters):
        self.imap, self.incoming = ImapServer(), letters
        self.addCleanup(self.imap.close)
        self.configure("[send]", f"[fetch]\nurl = imap://127.0.0.1:{self.imap.port}/INBOX\n[send]")

    def remember(self):
        self.kept = {path: path.read_bytes() for path in self.host.dir.iterdir() if path.is_file()}

    def restore(self):
        for path in self.host.dir.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        for path, data in self.kept.items():
            path.touch(0o600)
            path.write_bytes(data)
        if self.smtp:
            self.smtp.taken.clear()
        if self.imap:
            self.imap.letters.clear()
            for raw in self.incoming:
                self.imap.add(raw)

    def look(self, name="galaxy.db"):
        """The checked database's contents. The Message-IDs that it has queued are left in `queued`."""
        with database(self.host, name) as connection:
            self.assertEqual(damage(connection), [])
            state = contents(connection)
            ids = connection.execute("SELECT message_id FROM outbox") if state else []
            self.queued = {message_id.strip("<>") for message_id, in ids}
        return state

    def arrived(self):
        """What has arrived under each Message-ID, which must be the same if it came twice."""
        letters = {}
        for letter in self.smtp.taken if self.smtp else self.host.new_mail():
            message_id = dict(letter.raw_items())["Message-Id"].strip().strip("<>")
            self.assertEqual(letters.setdefault(message_id, gist(letter)), gist(letter))
        return letters

    def points(self, calls):
        """Each (call's number, kind of fault) to try. A sample always has the sync that decides the commit."""
        every = list(itertools.product(range(1, len(calls) + 1), KINDS))
        if LONG:
            print(f"\n{self.id()}: {len(calls)} calls, {len(every)} faults", end=" ", file=sys.stderr)
            return every
        chance = random.Random(SEED + self.id())
        commits = [number for number in range(3, len(calls) + 1) if calls[number - 1][:2] == ("sync", "galaxy.db-wal")
                   and calls[number - 3][:2] == ("write", "galaxy.db-wal")]
        return chance.sample(every, SAMPLE - 1) + [(number, chance.choice(KINDS)) for number in commits[:1]]

    def strike(self, job, stdin, at, kind):
        self.restore()
        done, calls = run_with_fault(self.host, *job, stdin=stdin, at=at, kind=kind)
        self.assertNotEqual(calls[at - 1].result, "ok")
        self.assertIn(done.returncode, [KILLED] if kind == "kill" else [0, 73, 74, 75], done.stderr)
        if done.returncode > 0:
            self.assertTrue(done.stderr)
        return done, calls[at - 1]

    def sweep(self, *job, stdin=b"", letters, stages=None):
        """`letters` is how many the job must send. A job of several transactions names its `stages`, the states
        between them; it is one that the host repeats by itself, as the mail system does a letter.
        """
        self.remember()
        self.restore()
        before, earlier = self.look(), self.queued
        done, calls = run_with_fault(self.host, *job, stdin=stdin)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIsNone(broken_order(calls))
        after, mail = self.look(), sorted(self.arrived().values())
        self.assertNotEqual(before, after)
        self.assertEqual(len(mail), letters)
        for at, kind in self.points(calls):
            with self.subTest(at=at, kind=kind, call=calls[at - 1]):
                done, call = self.strike(job, stdin, at, kind)
                state = self.look()
                self.assertTrue(state in (before, after, *(stages or ())), "the work is half done")
                if stages is None:
                    self.check_status(job[0], done, kind, call, state == after)
                elif done.returncode == 0 and not done.stderr:
                    self.assertTrue(state == after, "silent, but not done")
                if state != after or stdin or stages:
                    self.host.run(*job, stdin=stdin)
                # Cron sends twice, and two failures mean a pause. So does one of the maildir's.
                if state == after and not stdin or stages or call.place.startswith("out"):
                    self.host.admin("flush")
                self.check_outcome(after, earlier, mail)

    def check_status(self, program, done, kind, call, is_done):
        if done.returncode == 0:
            self.assertTrue(is_done)
        elif kind != "kill":
            if program == "galaxyd":
                self.assertEqual(done.returncode, 75)
            # A commit that the disk has taken but not confirmed cannot be taken back.
            in_doubt = call[:2] == ("sync", "galaxy.db-wal") and IN_DOUBT in done.stderr
            self.assertTrue(in_doubt or not is_done, done.stderr)

    def check_outcome(self, after, earlier, mail):
        if self.imap:
            self.assertEqual(self.imap.waiting(), [])
        self.assertEqual(self.look(), after)
        arrived = self.arrived()
        self.assertEqual(set(arrived), self.queued - earlier)
        self.assertEqual(sorted(letter for letter in arrived.values() if NOTICE not in letter[1]), mail)
        self.assertEqual(files_holding(self.host, ISSUED), [])

    def stages(self):
        """The states after the first letters of the mailbox, made by delivering them one by one."""
        self.remember()
        states = []
        for raw in self.incoming:
            self.host.run("galaxyd", stdin=raw)
            states.append(self.look())
        self.restore()
        return states


class Letters(FaultTest):
    def test_order(self):
        self.sweep("galaxyd", stdin=order("alpha", "B 1 2", "S 2 4"), letters=1)

    def test_order_by_smtp(self):
        self.use_smtp()
        self.test_order()

    def test_wall(self):
        self.sweep("galaxyd", stdin=compose("beta@example.org", "#wall demo betapass\nPeace!"), letters=4)


class Turns(FaultTest):
    def setUp(self):
        super().setUp()
        self.host.deliver(order("alpha", "S 1 4 3"))
        self.host.deliver(order("beta", "B 1 2", turn="turn 1"))

    def test_turn_by_hand(self):
        self.sweep("galaxy-turn", "demo", letters=4)

    def test_turn_by_smtp(self):
        self.use_smtp()
        self.test_turn_by_hand()

    def test_turn_by_cron(self):
        self.host.now = EVENING
        self.sweep("galaxy-turn", letters=4, stages=[self.look()])

    def test_fetch(self):
        self.use_imap(order("alpha", "B 1 1"), order("alpha", "B 1 2"))
        self.sweep("galaxyd", "--fetch", letters=2, stages=self.stages())

    def test_no_letter_overtakes_one_that_the_disk_has_held_up(self):
        self.use_imap()
        for ships in (1, 2):
            self.imap.add(order("alpha", f"B 1 {ships}"))
        done, _ = run_with_fault(self.host, "galaxyd", "--fetch", at=1, kind="once", only="galaxy.db-wal")
        self.assertEqual((done.returncode, len(self.imap.waiting())), (75, 2))

    def test_fetch_and_turn_by_smtp(self):
        """No stage has the turn without the order that waited for it."""
        self.host.now = EVENING
        self.use_smtp()
        self.use_imap(order("alpha", "B 1 1"))
        self.sweep("galaxy-turn", letters=5, stages=self.stages())


class GameMaster(FaultTest):
    def test_password(self):
        self.sweep("galaxy-admin", "password", "demo", "Alpha", ISSUED, letters=1)

    def test_start(self):
        self.host.admin("create", "next", "--seed", "fixed")
        for race in ("Ants", "Bees"):
            self.host.admin("add", "next", race, f"{race}@example.org")
        self.sweep("galaxy-admin", "start", "next", letters=2)

    def test_rollback(self):
        self.host.turn()
        self.sweep("galaxy-admin", "rollback", "demo", 1, letters=3)

    def test_newspaper(self):
        self.host.turn()
        self.sweep("galaxy-admin", "times", "--send", letters=3)

    def test_import(self):
        self.host.admin("delete", "demo")
        self.sweep("galaxy-admin", "import", self.host.dir / "game.json", letters=0)

    def test_commands_by_mail(self):
        letter = from_gm(f"#gm {GM_PASSWORD}", "mute demo Beta", "run demo", "remove demo Beta")
        self.sweep("galaxyd", stdin=letter, letters=5)

    def test_confirmation_by_smtp(self):
        asking, = self.host.deliver(from_gm(f"#gm {GM_PASSWORD}", f"password demo Beta {ISSUED}"))
        self.use_smtp()
        self.sweep("galaxyd", stdin=from_gm(CODE.search(text_of(asking))[0]), letters=2)

    def test_backup(self):
        """A file of the name asked for is whole."""
        self.remember()
        copy = self.host.dir / "copy.db"
        job, before = ("galaxy-admin", "backup", copy), self.look()
        _, calls = run_with_fault(self.host, *job)
        self.assertIsNone(broken_order(calls))
        whole = self.look("copy.db")
        # The copy's journal also says that it is one.
        self.assertEqual({**whole, "journal": whole["journal"][:-1]}, before)
        for at, kind in self.points(calls):
            with self.subTest(at=at, kind=kind, call=calls[at - 1]):
                done, _ = self.strike(job, b"", at, kind)
                if done.returncode and not copy.exists():
                    self.host.run(*job)
                self.assertEqual(self.look("copy.db"), whole)
                self.assertEqual(self.look(), before)

    def test_new_database(self):
        """Making the tables is the migration from format 0: it leaves all of them and the format's number, or none."""
        for name in ("galaxy.db", "galaxy.conf.database", "galaxy.db-send.lock"):
            (self.host.dir / name).unlink(missing_ok=True)
        self.remember()
        job = ("galaxy-admin", "games")
        _, calls = run_with_fault(self.host, *job)
        whole = self.schema()
        self.assertTrue(all(whole))
        for at, kind in self.points(calls):
            with self.subTest(at=at, kind=kind, call=calls[at - 1]):
                self.strike(job, b"", at, kind)
                self.assertIn(self.schema()[:3], (whole[:3], (0, 0, [])))
                self.host.run(*job)
                self.assertEqual(self.schema(), whole)

    def schema(self):
        with database(self.host) as connection:
            self.assertEqual(damage(connection), [])
            version, application, vacuum = (connection.execute(f"PRAGMA {name}").fetchone()[0]
                                            for name in ("user_version", "application_id", "auto_vacuum"))
            return version, application, connection.execute("SELECT sql FROM sqlite_schema").fetchall(), vacuum


class Crashes(FaultTest):
    """A letter whose handler dies, here at its first write to the database."""

    def setUp(self):
        super().setUp()
        self.letter = order("alpha", "B 1 2")

    def crash(self, times, *args, kind="kill", status=KILLED):
        for day in range(times):
            mbox_line = b"From alpha@example.org Mon Jan  %d 05:00:00 2030\n" % (day + 1)
            done, _ = run_with_fault(self.host, "galaxyd", *args, stdin=mbox_line + self.letter, at=1, kind=kind,
                                     only="galaxy.db-wal")
            self.assertEqual(done.returncode, status)

    def groups(self):
        return [group["ships"] for group in self.host.state()["races"][0]["groups"]]

    def test_two_crashes_are_forgiven(self):
        self.crash(2)
        self.assertEqual(recipients(self.host.deliver(self.letter)), ["alpha@example.org"])
        self.assertEqual(self.groups(), [7, 2])
        self.assertEqual(list((self.host.dir / "letters").iterdir()), [])

    def test_a_full_disk_is_no_crash(self):
        self.crash(4, kind="full", status=75)
        self.host.deliver(self.letter)
        self.assertEqual(self.groups(), [7, 2])

    def test_after_three_it_is_kept_aside_and_can_be_tried_again(self):
        self.crash(3)
        notice, = self.host.deliver(self.letter)
        kept, = (self.host.dir / "letters").iterdir()
        self.assertEqual(recipients([notice]), ["gm@example.org"])
        self.assertIn(str(kept), text_of(notice))
        self.assertNotIn("alphapass", notice.as_string())
        self.assertEqual((kept.read_bytes(), kept.stat().st_mode & 0o777, self.groups()), (self.letter, 0o600, [9]))
        self.host.deliver(kept.read_bytes())
        self.assertEqual(self.groups(), [7, 2])

    def test_a_failure_to_keep_it_aside_does_not_let_it_in_again(self):
        self.crash(3)
        self.crash(1, kind="full", status=75)
        self.assertEqual(recipients(self.host.deliver(self.letter)), ["gm@example.org"])

    def test_it_blocks_neither_the_mailbox_nor_the_turn(self):
        self.use_imap()
        self.imap.add(self.letter)
        self.imap.add(order("alpha", "K 1 1"))
        self.crash(3, "--fetch")
        self.host.now = EVENING
        self.host.run("galaxy-turn")
        self.assertEqual((self.imap.waiting(), self.host.state()["turn"], self.groups()), ([], 1, [8]))
        self.assertIn("gm@example.org", recipients(self.host.new_mail()))
