"""Standing orders as they come by mail, and what the letters back say of them."""

import base64
import json
import re
import textwrap

from host import letter_to, text_of
from ferry_game import ALPHA, FERRY, StandingTest, flat

HEAD = "#order demo alphapass"
LONG = "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD 4; GO 5; UNLOAD 4; GO 1; WAIT 2; UNLOAD 2"


class Letters(StandingTest):
    def send(self, body, kind="text/plain", headers=""):
        self.sent = getattr(self, "sent", 0) + 1
        head = f"From: {ALPHA}\nSubject: GALAXY PLUS\nMessage-ID: <{self.sent}@example.org>\n{headers}"
        return text_of(self.host.deliver(f"{head}Content-Type: {kind}\n\n{body}\n".encode())[0])

    def steps(self):
        return "; ".join(line.removeprefix("@ + ") for line in self.plans())

    def test_a_wrapped_line_is_refused_with_its_tail(self):
        self.begin()
        for columns in (64, 72, 76):
            reply = self.send("\n".join((HEAD, *textwrap.wrap(LONG, columns), "N 1 Home")))
            self.assertEqual((reply.count("\nError:"), reply.count("\nOkay")), (2, 1), reply)
            self.assertIn('"@ +"', reply)
        self.assertEqual(self.plans(), [])
        self.assertEqual(self.groups("Alpha", "cargo")[1], ("COL",))

    def test_a_long_line_that_comes_whole_runs(self):
        self.begin()
        for body, kind, headers in (
                (HEAD + "\n" + " \n".join(textwrap.wrap(LONG, 72)), "text/plain; format=flowed", ""),
                (f"<div>{HEAD}</div><div>{textwrap.fill(LONG, 72)}</div>", "text/html", ""),
                (f"{HEAD}\n{LONG[:75]}=\n{LONG[75:]}", "text/plain", "Content-Transfer-Encoding: quoted-printable\n"),
                (base64.encodebytes(f"{HEAD}\n{LONG}".encode()).decode(), "text/plain",
                 "Content-Transfer-Encoding: base64\n")):
            with self.subTest(kind=kind, headers=headers):
                self.accepted("Alpha", "@ FLEET Ferry")
                self.assertNotIn("Error:", self.send(body, kind, headers))
                self.assertEqual(self.steps(), LONG)

    def test_added_lines_in_html(self):
        self.begin()
        self.send(f"<p>{HEAD}<br>@&nbsp;FLEET Ferry GO 4;</p><p>&#64; + UNLOAD<br>#end</p>", "text/html")
        self.assertEqual(self.plans(), ["@ FLEET Ferry GO 4; UNLOAD"])

    def test_the_list_can_be_sent_back(self):
        self.world.race("Alpha")["pack"] = "UNPACK"
        self.begin()
        self.accepted("Alpha", LONG + "; REPEAT", "@ PLANET 1 50 Fighter; 1 Hauler; REPEAT", "@ RALLY 1 4 Guard")
        self.turns()
        plans = self.plans()
        listed = re.findall(r"^@.*", self.host.order("Alpha", "Z @"), re.MULTILINE)
        self.assertEqual(listed, plans)
        self.assertIn("@ PLANET 1 17 OF 50 Fighter; 1 Hauler; REPEAT", listed)
        self.accepted("Alpha", "@ FLEET Ferry", "@ PLANET 1", "@ RALLY 1")
        self.accepted("Alpha", *listed)
        self.assertEqual(self.plans(), plans)

    def test_a_reply_runs_its_own_lines_and_no_quoted_ones(self):
        self.begin()
        old = f"{HEAD}\n@ PLANET 1 MAT\n@ FLEET Ferry GO 5\n@ + UNLOAD\n#end"
        for number, quoted in enumerate((textwrap.indent(old, "> "), f"-----Original Message-----\nFrom: A\n\n{old}")):
            self.send(f"{HEAD}\n@ FLEET Ferry GO 4\n@ + WAIT {number + 1}\n\n{quoted}",
                      headers="In-Reply-To: <old@example.org>\n")
            self.assertEqual(self.plans(), [f"@ FLEET Ferry GO 4; WAIT {number + 1}"])

    def test_a_handle_in_a_signature_harms_no_plan(self):
        self.begin()
        self.send(f"{HEAD}\n{FERRY}\n\n@alpha on the forum")
        self.assertEqual(self.plans(), [FERRY])

    def test_a_stored_order_gives_one_in_its_turn(self):
        self.begin()
        self.assertIn("is stored", self.host.order("Alpha", "@ FLEET Ferry GO 4", "@ + WAIT 1", turn=1))
        self.assertEqual(self.plans(), [])
        self.turns()
        self.assertEqual(self.plans(), ["@ FLEET Ferry GO 4; WAIT 1"])

    def test_a_stored_order_is_a_hand(self):
        self.begin()
        self.accepted("Alpha", "@ PLANET 1 MAT")
        self.host.order("Alpha", "P 1 CARGO", turn=1)
        self.turns(2)
        self.assertEqual(self.planet(1)["production"], "CARGO")
        self.turns()
        self.assertEqual(self.planet(1)["production"], "MAT")


class Telling(StandingTest):
    def test_the_covering_letter_and_its_copies(self):
        self.begin()
        self.accepted("Alpha", FERRY, "P 1 CAP", "@ SCOUT Fighter")
        letters = [self.covering_letter()]
        self.accepted("Alpha", "@ FLEET Ferry")
        self.host.admin("resend", "demo", "Alpha")
        letters.append(flat(text_of(letter_to(ALPHA, self.host.new_mail()))))
        letters.append(flat(text_of(letter_to(ALPHA, self.host.write(ALPHA, f"{HEAD}\nZ L"), "report for"))))
        for letter in letters:
            for words in ("Ferry: 10.50 COL loaded at #1, sent to #4.", "@ SCOUT waits", "Idle ships: 10 Hauler at #1",
                          "Wasted production"):
                self.assertIn(words, letter)

    def test_a_check_knows_what_the_scouts_have_seen(self):
        """Of planets 4 and 5, the nearer has been seen."""
        self.world.add_group("Alpha", "Drone", 1, 4)
        self.world.add_group("Alpha", "Drone", 1, 1)
        self.begin()
        self.accepted("Alpha", f"K {len(self.world.race('Alpha')['groups']) - 1}")
        self.turns()
        reply, = self.host.write("alpha@example.org", "#check demo alphapass\n@ SCOUT Drone\n#end")
        self.assertIn("Scouts: 1 ship sent to #5.", text_of(reply))

    def test_nobody_else_is_told(self):
        self.begin()
        self.accepted("Alpha", FERRY, "@ AWAY 2")
        self.assertNotRegex(text_of(letter_to("beta@example.org", self.host.turn())), "Ferry|AWAY|tanding orders")
        self.assertEqual(json.loads(self.host.admin("report", "demo", "Beta", "--format", "json"))["standing_orders"],
                         [])

    def test_f_and_check_foretell_and_change_nothing(self):
        self.world.race("Alpha")["pack"] = "UNPACK"
        self.begin()
        deed = "Ferry: 10.50 COL loaded at #1, sent to #4."
        self.assertIn(deed, text_of(self.host.write(ALPHA, f"#check demo alphapass\n{FERRY}")[0]))
        self.assertEqual(self.plans(), [])
        self.assertIn(deed, self.accepted("Alpha", FERRY, "F"))
        self.assertEqual((self.plans(), self.planet(1)["colonists"]), ([FERRY], 30))

    def test_the_log_shows_what_they_wrote_in_the_turn_that_it_was_for(self):
        self.begin()
        self.accepted("Alpha", FERRY)
        self.turns(2)
        self.assertRegex(flat(self.host.admin("log", "demo", "Alpha", "--turn", 0)),
                         "Alpha standing orders.*L Ferry COL.*S Ferry #4.*was told")
        second = self.host.admin("log", "demo", "--turn", 1)
        self.assertIn("U Ferry", second)
        self.assertNotIn("L Ferry", second)
