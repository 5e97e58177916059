"""A game from its creation to its end by mail alone, and what keeps its history safe."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from host import GM, Host, HostTest, compose, letter_to, password_in, recipients, report_in, text_of

ADDRESSES = {race: f"{race.lower()}@example.org" for race in ("Ants", "Bees", "Cats")}
EVERYBODY = sorted(ADDRESSES.values())
DATAERR = 65


def change_database(host, statement):
    with closing(sqlite3.connect(host.dir / "galaxy.db")) as database, database:
        if not database.execute(statement).rowcount:
            raise AssertionError(f"nothing was changed by {statement}")


class WholeLife(HostTest):
    """7 January 2030 is a Monday."""

    def gm(self, *commands):
        sent = self.host.gm(*commands)
        self.assertNotIn("Error:", text_of(letter_to(GM, sent)))
        return sent

    def join(self, race):
        code, = self.host.write(ADDRESSES[race], f"#join life\n{race}\nNewspaper: no")
        sent = self.host.confirm(code)
        self.passwords[race] = password_in(letter_to(ADDRESSES[race], sent, "welcome"))

    def send(self, race, request, *commands):
        sent = self.host.write(ADDRESSES[race], "\n".join((f"#{request} life {self.passwords[race]}", *commands)))
        self.assertEqual(recipients(sent), [ADDRESSES[race]])
        return text_of(sent[0])

    def assert_reports(self, sent, turn, text):
        for race, address in ADDRESSES.items():
            letter = letter_to(address, sent, f"report for turn {turn}")
            self.assertIn(f"{race} Report for Galaxy PLUS life Turn {turn} ", report_in(letter))
            self.assertIn(text, text_of(letter) + report_in(letter))

    def open_and_start(self):
        self.host.now, self.passwords = "2030-01-06T09:00:00Z", {}
        self.gm("create life --races 3", "schedule life mon,wed,fri 18:00")
        self.assertIn("life: open", text_of(self.host.write(ADDRESSES["Ants"], "#games")[0]))
        for race in ADDRESSES:
            self.join(race)
        self.assert_reports(self.gm("start life"), 0, "Turn 1 runs on Mon 7 Jan 2030 18:00 UTC")

    def play_by_the_clock(self):
        self.assertIn("> d Probe 1 0 0 0 0\nOkay", self.send("Ants", "order", "d Probe 1 0 0 0 0"))
        self.assertEqual(recipients(self.host.cron("2030-01-07T12:00:00Z")), EVERYBODY[1:])
        self.assertEqual(self.host.cron("2030-01-07T17:59:59Z"), [])
        self.assert_reports(self.host.cron("2030-01-07T18:00:00Z"), 1, "Turn 2 runs on Wed 9 Jan 2030 18:00")

    def finish_early(self):
        for race in ADDRESSES:
            self.assertEqual(self.host.cron("2030-01-09T07:00:00Z"), [])
            self.send(race, "finish")
        self.assert_reports(self.host.cron("2030-01-09T07:05:00Z"), 2, "Turn 3 runs on Fri 11 Jan 2030 18:00")

    def pause(self):
        self.assertEqual(recipients(self.gm("pause life 2030-01-14")), [*EVERYBODY, GM])
        self.assertEqual(self.host.cron("2030-01-11T18:00:00Z"), [])
        self.assertIn("paused until Mon 14 Jan", self.send("Bees", "order", "d Kept 1 0 0 0 0"))
        self.assertEqual(recipients(self.host.cron("2030-01-14T00:00:00Z")), EVERYBODY)
        self.assert_reports(self.host.cron("2030-01-14T18:00:00Z"), 3, "Turn 4 runs on Wed 16 Jan")

    def roll_back(self):
        self.send("Bees", "order", "d Undone 1 0 0 0 0")
        sent = self.host.confirm(letter_to(GM, self.gm("rollback life 3")))
        self.assertIn("It is turn 2 again", text_of(letter_to(ADDRESSES["Cats"], sent)))
        types = self.send("Bees", "order", "z t")
        self.assertEqual(("Kept" in types, "Undone" in types), (True, False))

    def win(self):
        for race in ("Bees", "Cats"):
            self.send(race, "order", "v Ants")
        sent = self.host.cron("2030-01-16T18:00:00Z")
        self.assert_reports(sent, 3, "The game is over. The winner is Ants.")
        self.assertIn("last report", letter_to(ADDRESSES["Cats"], sent)["Subject"])
        self.assertIn("won by Ants", text_of(letter_to(GM, sent)))
        self.assertIn("life is over", self.send("Ants", "order", "v Bees"))
        self.assertEqual(self.host.cron("2030-01-18T18:00:00Z"), [])
        self.assertNotIn("life", text_of(self.host.write(ADDRESSES["Ants"], "#games")[0]))

    def test_by_mail_alone(self):
        self.open_and_start()
        self.play_by_the_clock()
        self.finish_early()
        self.pause()
        self.roll_back()
        self.win()
        self.assertIn("life is sound: 3 turns", text_of(self.gm("verify life")[0]))
        change_database(self.host, "UPDATE piece SET data = (SELECT data FROM piece WHERE position = 1 AND kind = 1"
                                   " AND number = 0 AND moment = 0) WHERE position = 3 AND kind = 1 AND number = 0")
        self.assertIn("Error: life, turn 2: the stored position", text_of(self.host.gm("verify life")[0]))


class Tampering(HostTest):
    def test_verify_finds_each_change_to_the_history(self):
        self.world.add_group("Alpha", "Cruiser", 5, 1)
        self.begin()
        self.accepted("Alpha", "s 1 #4")
        self.host.order("Beta", "d Later 1 0 0 0 0", turn=2)
        self.turns(2)
        self.accepted("Gamma", "n #3 Mine")
        self.host.admin("verify", "demo")
        with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database:
            pieces = database.execute("SELECT min(rowid) FROM piece GROUP BY position, kind, moment").fetchall()
        changes = [f"UPDATE piece SET data = CAST(data || 'x' AS BLOB) WHERE rowid = {row}" for row, in pieces] + [
            "UPDATE journal SET text = replace(text, '#4', '#5') WHERE text LIKE '%#4%'",
            "DELETE FROM journal WHERE text LIKE '%Mine%'",
            "DELETE FROM journal WHERE text LIKE 'd Later%'",
            "DELETE FROM piece WHERE position = 3 AND moment = 1",
            "UPDATE position SET undone = 1 WHERE turn = 1",
            "UPDATE position SET undone = 1 WHERE turn = 2",
            "UPDATE game SET rules = replace(rules, 'research_cost=5000', 'research_cost=4000')"]
        shutil.copy(self.host.dir / "galaxy.db", self.host.dir / "sound.db")
        for change in changes:
            with self.subTest(change):
                shutil.copy(self.host.dir / "sound.db", self.host.dir / "galaxy.db")
                change_database(self.host, change)
                done = self.host.attempt("galaxy-admin", "verify", "demo")
                self.assertEqual(done.returncode, DATAERR, done)


class Backups(HostTest):
    def test_one_taken_while_letters_arrive_restores(self):
        self.world.add_group("Alpha", "Drone", 100, 1)
        self.begin()
        letters = [compose("alpha@example.org", f"#order demo alphapass\nk 1 1\nd T{number} 1 0 0 0 0")
                   for number in range(18)]
        backups = [self.host.dir / f"backup{number}.db" for number in range(2)]
        with ThreadPoolExecutor(4) as pool:
            jobs = []
            for number, letter in enumerate(letters):
                jobs.append(pool.submit(self.host.run, "galaxyd", stdin=letter))
                if number in (6, 12):
                    jobs.append(pool.submit(self.host.admin, "backup", backups[number // 12]))
        for job in jobs:
            job.result()
        for backup in backups:
            self.assertEqual(backup.stat().st_mode & 0o777, 0o600)
            self.restore(backup, letters)

    def restore(self, backup, letters):
        self.host = Host()
        self.addCleanup(self.host.close)
        shutil.copy(backup, self.host.dir / "galaxy.db")
        handled = len(self.race("Alpha")["types"]) - 1
        self.assertGreater(handled, 0)
        self.assertEqual(self.groups("Alpha", "ships"), [(100 - handled,)])
        for letter in letters:
            self.host.deliver(letter)
        self.assertEqual(self.groups("Alpha", "ships"), [(100 - len(letters),)])
        self.assertEqual(len(self.host.turn()), 3)
        self.host.admin("verify", "demo")

    def test_no_file_is_overwritten(self):
        self.begin()
        done = self.host.attempt("galaxy-admin", "backup", self.host.config)
        self.assertIn(b"exists already", done.stderr)
        self.assertEqual(self.host.state()["turn"], 0)
