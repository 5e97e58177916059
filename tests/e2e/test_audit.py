"""The hash of turn 0, a finished game's record, and its audit by somebody who has no server."""

import copy
import hashlib
import io
import json
import os
import re
import subprocess
import unittest
import zipfile
from pathlib import Path

from host import BIN, Host, HostTest, letter_to, password_in, rows, text_of

RACES = ("Alpha", "Beta", "Gamma")
RULES = Path(__file__).resolve().parents[2] / "rules"


def audit(folder, record, *args):
    """With no configuration to be found."""
    path = folder / "record.json"
    path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
    return subprocess.run([BIN / "galaxy-admin", "audit", path, *map(str, args)], capture_output=True,
                          env={**os.environ, "HOME": str(folder), "GALAXY_CONFIG": str(folder / "none")})


def reports_in(letters):
    """The bytes of each packed report and of each JSON report, by file name."""
    found = {}
    for part in (part for letter in letters for part in letter.iter_attachments()):
        data = part.get_payload(decode=True)
        if part.get_filename().endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(data))
            found.update({name: archive.read(name) for name in archive.namelist()})
        else:
            found[part.get_filename()] = data
    return found


def reseal(record):
    """As a forger would, by the description in docs/audit.md."""
    before = record["rules"]
    for turn in record["turns"]:
        parts = [before, turn["turn"], turn["by"], turn["time"], turn.get("position", "")]
        parts += [turn["revision"]] if turn["by"] == "run" else []
        for entry in turn["entries"]:
            parts += [entry["kind"], entry.get("race", ""), entry["time"], "\n".join(entry["lines"])]
        before = turn["seal"] = hashlib.sha256("".join(f"{part}\0" for part in parts).encode()).hexdigest()


def broadcast(report):
    return report.decode().split("Broadcast Message\n\n")[1].split("\n\n")[0].replace("\t", "").splitlines()


def start(host, seed="1", rules="standard"):
    host.admin("create", "demo", "--seed", seed, "--rules", rules)
    for race in RACES:
        host.admin("add", "demo", race, f"{race.lower()}@example.org", "--password", f"{race.lower()}pass")
    host.admin("start", "demo")
    return reports_in(host.new_mail())


class EventfulGame(unittest.TestCase):
    """Orders of every kind, two rollbacks, and each change that a game master can make."""

    @classmethod
    def setUpClass(cls):
        host = cls.host = Host()
        cls.addClassCleanup(host.close)
        cls.received, cls.minute = [], 0
        cls.tick()
        cls.received += start(host, seed="сид 1").items()
        home = rows(host.admin("report", "demo", "Alpha"), "Your Planets")[0][0]
        host.order("Alpha", "D Drone 1 0 0 0 0", f"P {home} Drone", "O JSON YES", "O PASS mysecret99", "Z")
        host.order("Beta", "O CODE KOI8", "A Alpha", "jane@example.net", "Call me on 555-0100")
        host.order("Gamma", "O ADDR gamma@example.org moved@example.net", "A Beta", turn=2)
        host.admin("announce", "demo", "Привет!")
        host.admin("tell", "demo", "Beta", "a private word")
        cls.run_turns(2)
        host.order("Alpha", f"N {home} Undone")
        cls.run_turns(2)
        host.admin("rollback", "demo", 3)
        host.order("Alpha", f"N {home} Redone")
        host.admin("edit", "demo", "planet", home, "capital", 77)
        host.write("new@example.net", "#order demo betapass\nO ADDR beta@example.org new@example.net\n#end")
        cls.run_turns(2)
        host.admin("rollback", "demo", 4)
        host.admin("rename", "demo", "Beta", "Bravo")
        host.order("Gamma", "Q demo Gamma gammapass")
        cls.run_turns(1)
        host.admin("remove", "demo", "Gamma")
        cls.run_turns(1)
        host.admin("end", "demo", "Alpha")
        cls.received += reports_in(host.new_mail()).items()
        cls.text = host.admin("record", "demo")
        cls.hash = broadcast(cls.received[0][1])[-1]

    @classmethod
    def tick(cls):
        cls.minute += 1
        cls.host.now = f"2030-01-01T09:{cls.minute:02}:00Z"

    @classmethod
    def run_turns(cls, count):
        for _ in range(count):
            cls.host.new_mail()
            cls.received += reports_in(cls.host.turn()).items()
            cls.tick()

    def setUp(self):
        self.record = json.loads(self.text)

    def audit(self, *args):
        done = audit(self.host.dir, self.text.encode(), *args)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def refused(self, pattern, *args, record=None):
        done = audit(self.host.dir, record or self.record, *args)
        self.assertEqual((done.returncode, done.stdout), (65, b""))
        self.assertRegex(done.stderr.decode(), pattern)

    def test_the_last_report_reveals_what_was_hashed(self):
        last = broadcast(dict(self.received)["demo-Alpha-005.rep"])
        revealed = [line for line in last if "=" in line]
        self.assertEqual(hashlib.sha256("".join(line + "\n" for line in revealed).encode()).hexdigest(), self.hash)
        self.assertEqual(revealed[1], "seed=%D1%81%D0%B8%D0%B4%201")
        self.assertEqual(revealed[2], "rules=" + hashlib.sha256(self.record["rules"].encode()).hexdigest())
        for name, report in self.received:
            self.assertEqual(revealed[0].encode() in report, b"The game is over" in report, name)

    def test_the_audit_shows_all_that_the_game_master_did(self):
        text = self.audit("--hash", f"\t{self.hash.upper()}").decode()
        self.assertIn("\n" + self.hash + "\n", text)
        self.assertEqual([re.sub(r"planet \d+", "planet N", line) for line in re.findall("UTC, (.*)", text)], [
            "turn 0: announced: Привет!",
            "turn 4: rolled back to turn 2",
            "turn 2: edited: planet N capital 77",
            "turn 4: rolled back to turn 3",
            "turn 3: renamed Beta to Bravo",
            "turn 4: removed Gamma",
            "turn 5: ended the game, as won by Alpha"])
        self.assertIn("turn 3 (2), turn 4 (3), turn 5 (2)", " ".join(text.split()))

    def test_every_report_comes_out_as_it_was_received(self):
        editions = {}
        self.assertEqual(len(self.received), 3 + 4 * 7 + 3 + 4)
        for name, report in self.received:
            race, turn, suffix = re.fullmatch(r"demo-(\w+)-(\d+)\.(\w+)", name).groups()
            key = (race.replace("Bravo", "Beta"), turn, suffix)
            # Gamma was out of the game in turn 5, and had only the last report.
            editions[key] = editions.get(key, key[:2] == ("Gamma", "005")) + 1
            options = ["--format", "json"] if suffix == "json" else ["--charset", "KOI8"] * (key[0] == "Beta")
            self.assertEqual(self.audit(race, "--turn", int(turn), "--edition", editions[key], *options), report, name)
        self.assertEqual(self.audit("Alpha"), dict(self.received)["demo-Alpha-005.rep"])

    def test_a_resent_last_report_is_the_same(self):
        self.tick()
        self.host.admin("resend", "demo", "Alpha")
        self.assertEqual(reports_in(self.host.new_mail())["demo-Alpha-005.rep"], self.audit("Alpha"))

    def test_the_record_holds_nothing_private(self):
        for secret in ("@", "example", "alphapass", "betapass", "gammapass", "mysecret99", "555-0100", "private"):
            self.assertNotIn(secret, self.text)
        for race in self.host.state()["races"]:
            self.assertNotIn(race["password"], self.text)

    def test_any_altered_entry_fails_and_names_its_turn(self):
        for place, turn in enumerate(self.record["turns"]):
            for index in range(len(turn["entries"])):
                record = copy.deepcopy(self.record)
                record["turns"][place]["entries"][index]["lines"].append("W Alpha")
                self.refused(f"turn {turn['turn']}: .*altered", record=record)

    def test_a_forger_who_mends_the_seals_is_caught_by_the_replay(self):
        reseal(self.record)
        self.assertEqual(self.record, json.loads(self.text))
        self.record["turns"][0]["entries"][0]["lines"][0] = "D Drone 2 0 0 0 0"
        reseal(self.record)
        self.refused("turn 1: the orders of turn 0 do not lead to the recorded position")

    def test_a_hidden_edit_is_caught(self):
        del self.record["turns"][5]["entries"][1]
        reseal(self.record)
        self.refused("turn 3: the orders of turn 2 do not lead")

    def test_an_altered_opening(self):
        for alter, cause in (
                (lambda record: record["opening"].update(seed="2"), "the seed is not"),
                (lambda record: record.update(rules=record["rules"] + "\n"), "the rules are not"),
                (lambda record: record["opening"]["planets"][0].update(materials=5), "the opening position is not"),
                (lambda record: record.update(asked_size=500), "the opening position is not the galaxy")):
            record = copy.deepcopy(self.record)
            alter(record)
            self.refused("turn 0: " + cause, record=record)

    def test_another_games_hash(self):
        self.refused("turn 0: the record does not fit that hash", "--hash", "0" * 64)

    def test_a_record_that_stops_early_or_skips(self):
        turns = self.record["turns"]
        self.refused("turn 4: the record stops here", record={**self.record, "turns": turns[:-1]})
        self.refused("turn 2: it stands where turn 1 belongs", record={**self.record, "turns": turns[:1] + turns[2:]})
        self.refused("turn 2: a rollback cannot return", record={**self.record, "turns": turns[:1] + turns[5:]})

    def test_files_that_are_no_record(self):
        self.refused("this is no game's record", record=self.host.state())
        self.refused("bad JSON", record=self.text.encode()[:5000])
        self.refused("newer format", record={**self.record, "record": 3})

    def test_a_record_saved_on_windows(self):
        saved = b"\xef\xbb\xbf" + self.text.replace("\n", "\r\n").encode()
        self.assertEqual(audit(self.host.dir, saved).stdout, self.audit())

    def test_reports_that_there_never_were(self):
        self.refused("no turn 9; it goes from turn 0 to 5", "Alpha", "--turn", 9)
        self.refused("no edition 2", "Alpha", "--turn", 1, "--edition", 2)
        self.refused("no race 'Alfa'; there are Alpha, Bravo, Gamma", "Alfa")


class OtherGames(HostTest):
    def finish(self, host=None, *args):
        host = host or self.host
        host.admin("end", "demo")
        return audit(host.dir, host.admin("record", "demo").encode(), *args)

    def other_host(self):
        host = Host()
        self.addCleanup(host.close)
        return host

    def test_a_guessed_seed_does_not_give_the_hash(self):
        one, other = (broadcast(start(host)["demo-Alpha-000.rep"]) for host in (self.host, self.other_host()))
        self.assertNotEqual(one[-1], other[-1])

    def test_a_running_game_has_no_record(self):
        start(self.host)
        done = self.host.attempt("galaxy-admin", "record", "demo")
        self.assertEqual((done.returncode, done.stdout), (65, b""))

    def test_a_game_won_by_votes(self):
        start(self.host)
        self.accepted("Beta", "V Alpha")
        self.accepted("Gamma", "V Alpha")
        last = reports_in(self.host.turn())["demo-Beta-001.rep"]
        self.assertIn(b"\tseed=1\n", last)
        self.assertEqual(audit(self.host.dir, self.host.admin("record", "demo").encode(), "Beta").stdout, last)
        self.assertIn("revealed the seed", self.host.admin("rollback", "demo", 1))

    def play_with_bots(self, host, rules):
        """A player joins by mail and quits in turn 3. Returns the reports that it has had."""
        host.admin("create", "demo", "--rules", rules, "--seed", rules)
        teams = "teams = true" in (RULES / f"{rules}.conf").read_text()
        for race in RACES:
            host.admin("add", "demo", race, "--bot", *["--team", race] * teams)
        asked = host.write("joiner@example.net", "#join demo" + " Blue teamword" * teams + "\nJoiner\njoinword")
        welcome = host.write("joiner@example.net", re.search(r"#confirm \w+", text_of(asked[0]))[0])
        password = password_in(letter_to("joiner@example.net", welcome))
        host.admin("start", "demo")
        received = reports_in(host.new_mail())
        host.write("joiner@example.net", f"#order demo {password}\nQ demo Joiner {password}\n#end")
        for _ in range(12):
            # The computer races may win sooner.
            host.attempt("galaxy-turn", "demo")
        host.attempt("galaxy-admin", "end", "demo")
        self.assertTrue(host.state()["races"][3]["dead"])
        return {**received, **reports_in(host.new_mail())}

    def test_computer_races_and_a_player_who_joins_and_leaves_under_every_rule_set(self):
        for rules in sorted(path.stem for path in RULES.glob("*.conf")):
            with self.subTest(rules):
                host = self.other_host()
                received = self.play_with_bots(host, rules)
                record = host.admin("record", "demo").encode()
                self.assertNotRegex(record, b"@|joinword|teamword")
                done = audit(host.dir, record, "Joiner", "--hash", broadcast(received["demo-Joiner-000.rep"])[-1])
                self.assertEqual((done.stderr, done.stdout), (b"", received[max(received)]))

    def test_the_hash_covers_house_rules(self):
        for rules, section in (("merchant", "market"), ("frontier", "event "), ("paper", "paper")):
            host = self.other_host()
            start(host, rules=rules)
            host.admin("end", "demo")
            record = json.loads(host.admin("record", "demo"))
            record["rules"], changes = re.subn(rf"(\[{section}[^[]*?(?<!byte)=\d)", r"\g<1>0", record["rules"], count=1)
            self.assertEqual(changes, 1)
            self.assertIn(b"turn 0: the rules are not those", audit(host.dir, record).stderr)

    def test_an_announced_address_or_password_is_withheld(self):
        start(self.host)
        self.host.admin("announce", "demo", "Write to <Stand.In@example.net>, who plays with betapass.")
        self.turns()
        report = self.finish(None, "Alpha", "--turn", 1).stdout
        self.assertIn(b"\tWrite to <[withheld]>, who plays with [withheld].\n", report)

    def test_a_game_that_has_moved_keeps_its_hash(self):
        first = broadcast(start(self.host)["demo-Alpha-000.rep"])[-1]
        self.turns()
        new = self.other_host()
        new.load(self.host.state())
        new.turn()
        text = self.finish(new).stdout.decode()
        self.assertIn("NOT CHECKED: the game was imported in turn 1", text)
        self.assertIn(first, text)
        self.assertIn(b"cannot vouch", audit(new.dir, new.admin("record", "demo").encode(), "--hash", first).stderr)

    def test_a_hand_made_game_has_no_hash_and_still_replays(self):
        self.world.add_group("Alpha", "Cruiser", 5, 2)
        self.world.add_group("Beta", "Fighter", 50, 2)
        self.begin()
        report = next(text_of(letter) for letter in self.host.turn() if "alpha" in letter["To"])
        self.assertIn("Battle Protocol", report)
        self.assertEqual(self.finish(None, "Alpha", "--turn", 1, "--edition", 1).stdout.decode(), report)
        record = json.loads(self.host.admin("record", "demo"))
        record["opening"]["seed"] = "other"
        self.assertIn(b"turn 0: the seed or the opening", audit(self.host.dir, record).stderr)
