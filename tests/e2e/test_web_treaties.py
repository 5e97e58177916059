"""Treaties and trust on a player's pages, without scripts, and in the API."""

import json
import re

from forms import Page
from host import recipients
from stand_ins import appoint
from web import Client, WebTest

TREATIES, API = "/play/demo/treaties", "/api/games/demo"
WORDS = 'Север — ваш: <b>"всё"</b> до #12 \\ 14.'


class TreatyTest(WebTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.serve()

    def report(self, race):
        return self.program(race).get(f"{API}/report").json

    def states(self, race):
        return [treaty["state"] for treaty in self.report(race)["treaties"]]

    def propose(self, race, others, text):
        self.accepted(race, f'O TREATY PROPOSE {others} "{text}"')


class Passwords(TreatyTest):
    def test_a_browsers_order_keeps_none_in_a_treaty(self):
        prose = " ".join(f"longword{number}" for number in range(20))
        reply = self.signed_in("Alpha").post("/play/demo/order?turn=0",
                                             f'O TREATY PROPOSE Beta "PEACE\\n{prose}\\nalphapass"')
        self.assertEqual(reply.status, 200, reply.text)
        self.assertEqual(self.report("Beta")["treaties"][0]["text"], f"PEACE\n{prose}\n********")


class Pages(TreatyTest):
    def press(self, client, button, place=0, /, **fields):
        reply = Page(client.get(TREATIES)).press(client, button, place, **fields)
        self.assertEqual(reply.status, 303, reply.text)
        return Page(client.get(reply.location.partition("#")[0]))

    def buttons(self, client):
        return [form["button"] for form in Page(client.get(TREATIES)).forms if "/language" not in form["action"]]

    def test_a_treaty_from_its_proposal_to_its_end(self):
        alpha, beta = self.signed_in("Alpha"), self.signed_in("Beta")
        page = self.press(alpha, "Propose", **{"with-Beta": "on"}, peace="on", sight="on", vote="Alpha", until=" 9 ",
                          text=WORDS)
        self.assertIn("It waits for Beta to sign, and lapses when turn 3 is run.", page.text)
        self.assertEqual(self.report("Beta")["treaties"][0]["text"], f"PEACE\nSIGHT\nVOTE Alpha\nUNTIL 9\n{WORDS}")
        self.assertEqual(recipients(self.server.mail()), ["beta@example.org"])
        self.assertIn("1 treaty to answer", beta.get("/play").text)
        self.assertNotIn("to answer", alpha.get("/play").text)

        page = Page(beta.get(TREATIES))
        for words in (WORDS, "Yours is the last signature", "Your votes will go to Alpha, and no longer to Beta.",
                      "You will be at peace with Alpha.", "It ends when turn 9 has been run."):
            self.assertIn(words, page.text)
        self.assertNotIn("<b>&quot;", beta.get(TREATIES).text)
        for _ in range(2):
            self.assertEqual(page.press(beta, "Yes, sign it").location, f"{TREATIES}#treaty-1")
        report = self.report("Beta")
        self.assertEqual((report["trusted"], report["votes"][0]["vote"]), (["Alpha"], "Alpha"))

        self.assertIn("Turn 0: Beta warned that it may break it.", self.press(beta, "Yes, warn").text)
        self.assertIn("This changes no stance and no vote.", beta.get(TREATIES).text)
        self.assertIn("It has been broken.", self.press(beta, "Yes, break").text)
        self.assertIn("Turn 0: Alpha published it.", self.press(alpha, "Yes, publish").text)
        self.assertEqual((self.states("Alpha"), self.report("Alpha")["trusted"]), (["broken"], []))

    def test_refusing_and_withdrawing(self):
        self.propose("Alpha", "Beta,Gamma", "VOTE EACH OTHER")
        self.propose("Beta", "Alpha", "VOTE Alpha")
        alpha = self.signed_in("Alpha")
        self.assertIn("Alpha for Beta, Beta for Gamma and Gamma for Alpha.", Page(alpha.get(TREATIES)).text)
        self.assertIn("Your votes stay with Alpha.", alpha.get(TREATIES).text)
        self.assertIn("once all have signed", self.signed_in("Gamma").get(TREATIES).text)
        self.press(alpha, "Yes, withdraw")
        self.press(alpha, "Yes, refuse")
        self.assertEqual(self.states("Beta"), ["withdrawn", "refused"])

    def test_a_refused_proposal_comes_back_filled_in(self):
        alpha = self.signed_in("Alpha")
        filled = {"with-Gamma": "on", "sight": "on", "vote": "EACH OTHER", "until": "7",
                  "text": f"VOTE Nobody\n{WORDS}"}
        page = Page(Page(alpha.get(TREATIES)).press(alpha, "Propose", **filled))
        self.assertEqual((page.status, self.states("Alpha")), (400, []))
        self.assertRegex(page.text, "Nobody.*Propose a treaty")
        self.assertLessEqual(filled.items(), page.form("Propose")["fields"].items())
        self.assertIn("tick at least one race", Page(alpha.get(TREATIES)).press(alpha, "Propose", peace="on").text)
        self.assertEqual(page.press(alpha, "Propose", text="", **{"with-Gone": "on"}).status, 400)

    def test_a_proposal_takes_a_q_back_only_if_asked(self):
        self.accepted("Alpha", "Q demo Alpha alphapass")
        alpha, filled = self.signed_in("Alpha"), {"with-Beta": "on", "text": "vote\N{NO-BREAK SPACE}Beta "}
        self.assertIn("confirm that you want to stay", Page(alpha.get(TREATIES)).press(alpha, "Propose", **filled).text)
        page = self.press(alpha, "Propose", stay="on", **filled)
        self.assertIn("The parties vote for Beta.", page.text)
        self.assertNotIn("is leaving", page.text)

    def test_a_password_and_an_address_are_blanked(self):
        self.press(self.signed_in("Alpha"), "Propose", **{"with-Beta": "on"}, text="alphapass, alpha@example.org")
        self.assertNotRegex(self.report("Beta")["treaties"][0]["text"], "alphapass|alpha@")

    def test_a_button_acts_on_no_other_treaty_after_a_rollback(self):
        self.turns()
        self.propose("Beta", "Alpha", "PEACE")
        alpha = self.signed_in("Alpha")
        page = Page(alpha.get(TREATIES))
        self.host.admin("rollback", "demo", "1")
        self.turns()
        self.propose("Gamma", "Alpha", "VOTE Gamma")
        self.assertIn("that has changed meanwhile", page.press(alpha, "Yes, sign").text)
        self.assertEqual(self.states("Alpha"), ["proposed"])

    def test_trust_is_given_and_taken_back_and_an_absence_stays(self):
        self.accepted("Alpha", "@ AWAY 3")
        alpha, beta = self.signed_in("Alpha"), self.signed_in("Beta")
        self.assertIn("choose a race", Page(alpha.get(TREATIES)).press(alpha, "Share").text)
        self.assertIn("You share yours with Beta.", self.press(alpha, "Share", race="Beta").text)
        self.assertIn("you have the sight of nobody.", beta.get(TREATIES).text)
        self.turns()
        self.assertIn("you have the sight of Alpha.", beta.get(TREATIES).text)
        page = self.press(alpha, "Stop sharing", race="Beta")
        self.assertRegex(page.text, "You are away.*You share yours with nobody.")

    def test_who_may_not_act_gets_no_buttons(self):
        self.propose("Beta", "Alpha", "PEACE")
        alpha = self.signed_in("Alpha")
        self.assertEqual(self.buttons(alpha), ["Propose", "Yes, sign it", "Yes, refuse it", "Yes, publish it", "Share"])
        self.host.admin("mute", "demo", "Alpha")
        self.assertEqual(self.buttons(alpha), ["Yes, sign it", "Yes, refuse it", "Share"])
        self.host.admin("remove", "demo", "Gamma")
        self.assertIn("Your race has left the game.", self.signed_in("Gamma").get(TREATIES).text)
        self.assertEqual(self.program("Gamma").get(f"{API}/treaties").status, 403)
        self.host.admin("end", "demo")
        self.assertEqual(self.buttons(alpha), [])
        self.assertIn("Treaty 1, with Beta", alpha.get(TREATIES).text)

    def test_a_stand_in_only_reads(self):
        self.propose("Beta", "Alpha", "PEACE")
        page = Page(self.signed_in("Alpha").get(TREATIES))
        password = appoint(self.host, "Alpha", "")
        browser, program = self.visitor().sign_in(password), Client(self.server, password)
        self.assertEqual(self.buttons(browser), [])
        self.assertIn("Treaty 1, with Beta", browser.get(TREATIES).text)
        self.assertNotIn("to answer", browser.get("/play").text)
        self.assertTrue(program.get(f"{API}/state").json["stand_in"])
        for reply in (page.press(browser, "Yes, sign", seat=""), page.press(browser, "Share", race="Beta", seat=""),
                      program.post(f"{API}/treaties/1/sign"), program.post(f"{API}/treaties?to=Gamma", "PEACE")):
            self.assertEqual(reply.status, 403)
        self.assertEqual((self.states("Alpha"), self.report("Alpha")["trusted"]), (["proposed"], []))

    def test_a_computer_race_is_offered_a_treaty(self):
        self.host.admin("bot", "demo", "Gamma")
        alpha = self.signed_in("Alpha")
        self.assertNotIn("The computer plays", alpha.get("/play/demo/letters?to=Beta").text)
        link, = [link for link in Page(alpha.get("/play/demo/letters?to=Gamma")).links if "with=" in link]
        self.assertIn("with-Gamma", Page(alpha.get(link)).form("Propose")["fields"])


class Programs(TreatyTest):
    def test_a_proposal_is_made_once_and_leaves_the_others_position(self):
        alpha, beta = self.program("Alpha"), self.program("Beta")
        before = beta.get(f"{API}/state").json
        first, again = (alpha.post(f"{API}/treaties?to=Beta", f"peace\r\n{WORDS}\r\n", "one") for _ in range(2))
        self.assertEqual((again.body, again.headers["Idempotent-Replayed"]), (first.body, "true"))
        self.assertEqual((first.json["treaty"]["number"], first.json["treaty"]["text"]), (1, f"peace\n{WORDS}"))
        self.assertEqual(before["treaties"], {"events": 0, "waiting": 0})
        self.assertEqual(beta.get(f"{API}/state").json, {**before, "treaties": {"events": 1, "waiting": 1}})
        report = self.report("Beta")
        self.assertEqual(beta.get(f"{API}/treaties").json,
                         {key: report[key] for key in ("treaties", "trusted", "informants")})

        signed = beta.post(f"{API}/treaties/1/sign?turn=0&position={before['position']}").json
        self.assertEqual((signed["treaty"]["state"], signed["state"]["treaties"]["waiting"]), ("in_force", 0))
        self.assertNotEqual(signed["state"]["position"], before["position"])

    def test_a_password_in_a_proposing_command_reaches_no_party(self):
        self.program("Alpha").post(f"{API}/order?turn=0", 'O TREATY PROPOSE Beta "Hello\\nalphapass"')
        self.assertEqual(self.report("Beta")["treaties"][0]["text"], "Hello\n********")

    def test_a_refusal_names_its_cause(self):
        self.turns()
        self.propose("Beta", "Alpha", "PEACE")
        for path, status, cause in (("", 400, "?to=RACE"), ("?to=Nobody", 400, "Nobody"), ("/1/tear", 400, "sign,"),
                                    ("/one/sign", 400, "number"), ("/2/sign", 400, "no treaty 2"),
                                    ("/1/break", 400, "not in force"), ("/1/sign?turn=2", 400, "turn"),
                                    ("/1/sign?turn=0", 409, "now turn 1"), ("/1/sign?position=x", 409, "changed")):
            reply = self.program("Alpha").post(f"{API}/treaties{path}", "PEACE")
            self.assertEqual(reply.status, status, path)
            self.assertIn(cause, reply.json["message"])
        self.assertEqual(self.states("Alpha"), ["proposed"])


class Practice(TreatyTest):
    def test_the_bots_answers_are_in_the_page_and_are_new_for_one_turn(self):
        def letters():
            data = json.loads(re.search(r'id="data"[^>]*>(.*?)</script>', client.get("/practice").text, re.DOTALL)[1])
            return data["live"]["letters"]

        client = self.visitor()
        client.form("/practice/new")
        self.assertEqual(letters(), [])
        client.post("/practice/finish?turn=0", 'O TREATY PROPOSE Otters "PEACE"\nO TREATY PROPOSE Moles "PEACE"')
        first = letters()
        self.assertLessEqual({"Otters", "Moles"}, {letter["race"] for letter in first if letter["unread"]})
        client.post("/practice/finish?turn=1")
        self.assertEqual(letters()[-len(first):], [{**letter, "unread": False} for letter in first])
