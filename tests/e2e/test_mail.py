"""Letters in and out."""

import subprocess
from pathlib import Path

from host import GM_PASSWORD, Host, HostTest, World, compose, recipients, text_of

LETTERS = Path(__file__).resolve().parent.parent / "letters"


class RealLetters(HostTest):
    letters = LETTERS

    def each(self, kind):
        paths = sorted((self.letters / kind).glob("*.eml"))
        self.assertTrue(paths)
        for path in paths:
            self.host = Host()
            self.addCleanup(self.host.close)
            self.begin()
            yield path

    def test_every_form_gives_the_same_order(self):
        for path in self.each("accept"):
            with self.subTest(path.name):
                replies = self.host.deliver(path.read_bytes())
                self.assertEqual(recipients(replies), ["alpha@example.org"])
                self.assertNotIn("Error:", text_of(replies[0]))
                self.assertEqual([known["name"] for known in self.race("Alpha")["types"]], ["Drone"])
                self.assertEqual((self.planet(1)["name"], self.planet(1)["production"]), ("New_Home", "SHIP Drone"))

    def test_robots_get_no_answer(self):
        for path in self.each("ignore"):
            with self.subTest(path.name):
                self.assertEqual(self.host.deliver(path.read_bytes()), [])
                self.assertEqual(self.race("Alpha").get("types", []), [])


class Delivery(HostTest):
    def test_a_redelivered_letter_runs_once(self):
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.begin()
        letter = compose("alpha@example.org", "#order demo alphapass\nk 1 3")
        self.host.deliver(letter)
        self.host.deliver(letter)
        self.assertEqual(self.groups("Alpha", "ships"), [(7,)])

    def test_replies_go_to_the_registered_address_without_the_password(self):
        self.begin()
        replies = self.host.write("other@example.org", "#order demo alphapass\nz\nq demo Alpha alphapass")
        self.assertEqual(recipients(replies), ["alpha@example.org"])
        self.assertIn("Your Planets", text_of(replies[0]))
        self.assertNotIn("alphapass", text_of(replies[0]))
        for path in self.host.dir.glob("galaxy.db*"):
            self.assertNotIn(b"alphapass", path.read_bytes())

    def test_wrong_subject_or_password_changes_nothing(self):
        self.begin()
        for password, subject in (("alphapass", "hello"), ("ALPHAPASS", "GALAXY PLUS")):
            replies = self.host.write("alpha@example.org", f"#order demo {password}\nn #1 Mine", subject)
            self.assertEqual(recipients(replies), ["alpha@example.org"])
        self.assertEqual(self.planet(1)["name"], "1")

    def test_each_packer_opens_with_its_usual_tool(self):
        for index in range(400):
            self.world.add_planet(index % 200 + 0.5, 60 + index // 200, size=100, resources=1)
        self.begin()
        tools = {"ZIP": ["unzip", "-p"], "GZIP": ["gzip", "-dc"], "COMPRESS": ["gzip", "-dc"], "LHA": ["lha", "pq"]}
        for turn, (packer, tool) in enumerate(tools.items(), 1):
            with self.subTest(packer):
                self.accepted("Alpha", f"o pack {packer}")
                letter = next(sent for sent in self.host.turn() if recipients([sent]) == ["alpha@example.org"]
                              and any(sent.iter_attachments()))
                attachment = next(letter.iter_attachments())
                path = self.host.dir / attachment.get_filename()
                path.write_bytes(attachment.get_payload(decode=True))
                report = subprocess.run([*tool, str(path)], capture_output=True, check=True).stdout
                self.assertIn(f"Alpha Report for Galaxy PLUS demo Turn {turn} ".encode(), report)
                self.assertLess(path.stat().st_size, len(report) / 2)


class Diplomacy(HostTest):
    def test_private_mail_hides_its_author(self):
        self.begin()
        sent = self.host.write("alpha@example.org", "#mail demo Beta demo alphapass\nМир?\n#end\nMy real name")
        letter = next(letter for letter in sent if recipients([letter]) == ["beta@example.org"])
        self.assertIn("Мир?", text_of(letter))
        self.assertIn("Alpha", letter["Subject"] + text_of(letter))
        for secret in ("alpha@example.org", "alphapass", "My real name"):
            self.assertNotIn(secret, letter.as_string() + text_of(letter))

    def test_mail_without_a_password_is_from_unknown(self):
        self.begin()
        sent = self.host.write("alpha@example.org", "#mail demo Beta\nBeware.")
        letter = next(letter for letter in sent if recipients([letter]) == ["beta@example.org"])
        self.assertIn("UNKNOWN", letter["Subject"] + text_of(letter))
        self.assertNotIn("Alpha", letter["Subject"] + text_of(letter))

    def readers(self, head):
        sent = self.host.write("alpha@example.org", f"{head}\nHear this.")
        return recipients(letter for letter in sent if "Hear this." in text_of(letter))

    def test_wall_and_hypercast(self):
        self.world.add_group("Gamma", "Drone", 1, 4)
        self.begin()
        self.assertEqual(self.readers("#wall demo alphapass"),
                         ["alpha@example.org", "beta@example.org", "gamma@example.org"])
        self.assertEqual(self.readers("#hypercast demo alphapass #1 #4"), ["gamma@example.org"])

    def test_a_conference_spans_games(self):
        self.begin()
        other = World("other")
        other.race("Beta")["address"] = "elsewhere@example.org"
        self.host.load(other.data)
        self.accepted("Alpha", "+ Club")
        self.accepted("Beta", "+ Club", game="other")
        self.assertEqual(self.readers("#news Club demo alphapass"), ["elsewhere@example.org"])


class GameMaster(HostTest):
    def test_needs_both_password_and_address(self):
        self.begin()
        self.host.write("alpha@example.org", f"#gm {GM_PASSWORD}\nrun demo")
        self.host.write("gm@example.org", "#gm wrong\nrun demo")
        self.assertEqual(self.host.state()["turn"], 0)
        self.host.write("gm@example.org", f"#gm {GM_PASSWORD}\nrun demo")
        self.assertEqual(self.host.state()["turn"], 1)

    def test_a_turn_run_again_comes_out_the_same(self):
        self.world.add_group("Alpha", "Cruiser", 50, 1)
        self.world.add_group("Beta", "Cruiser", 50, 4)
        self.begin()
        self.accepted("Alpha", "s 1 #4")
        self.turns(2)
        first = self.host.state()
        self.host.admin("rollback", "demo", 1)
        self.assertEqual(self.groups("Alpha", "state"), [("Launched",)])
        self.turns(2)
        self.assertEqual([self.host.state()[key] for key in ("turn", "races", "planets")],
                         [first[key] for key in ("turn", "races", "planets")])
        self.host.admin("verify", "demo")
