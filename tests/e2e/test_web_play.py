"""The viewer's page, its manifest and its worker, as galaxy-web sends them."""

import json
import re

from host import password_in
from web import WebTest


def data_of(page):
    return json.loads(re.search(r'id="data">(.*)</script>', page, re.DOTALL)[1])


class PlayTest(WebTest):
    def test_a_page_has_the_present_position_or_a_turns_report(self):
        self.world.data["turn"] = 5
        self.world.add_group("Alpha", "Drone", 5, 1)
        self.begin()
        self.accepted("Alpha", "K 1 1")
        self.turns()
        self.accepted("Alpha", "K 1 1")
        self.serve()
        alpha = self.signed_in("Alpha")
        pages = [data_of(alpha.get(f"/play/demo{query}").text) for query in ("?turn=5", "?turn=6", "")]
        self.assertEqual([(page["report"]["turn"], page["report"]["groups"][0]["ships"], page["live"].get("past"))
                          for page in pages], [(5, 5, {"earlier": False}), (6, 4, {"earlier": True}), (6, 3, None)])
        self.assertEqual(pages[2]["live"]["state"], alpha.get("/play/demo/state").json)
        betas = data_of(self.signed_in("Beta").get("/play/demo").text)
        self.assertNotEqual(pages[2]["live"]["seat"], betas["live"]["seat"])
        for turn, cause in (("4", "before the game came to this server"), ("7", "from 0 to 6"), ("x", "from 0 to 6")):
            reply = alpha.get(f"/play/demo?turn={turn}")
            self.assertEqual(reply.status, 400)
            self.assertIn(cause, reply.text)

    def test_only_the_served_page_can_reach_the_server_and_only_the_mailed_one_writes_letters(self):
        self.begin()
        self.serve()
        reply = self.signed_in("Alpha").get("/play/demo")
        mailed = self.host.admin("report", "demo", "Alpha", "--format", "html")
        self.assertEqual(reply.headers["Cache-Control"], "no-store")
        for words in ("connect-src", "fetch(", "serviceWorker"):
            self.assertEqual((words in reply.text, words in mailed), (True, False), words)
        self.assertEqual(("mailto:" in reply.text, "mailto:" in mailed), (False, True))
        self.assertIn("require-trusted-types-for 'script'", reply.text)

    def test_a_game_that_has_not_started_says_so(self):
        self.host.admin("create", "new", "--races", 2)
        self.host.admin("add", "new", "Otters", "ann@example.org")
        password = password_in(self.host.new_mail()[0])
        self.serve()
        page = self.visitor().sign_in(password, "new").get("/play/new")
        self.assertEqual(page.status, 200)
        self.assertIn("You have a seat in this game as Otters. It has not started yet.", page.text)

    def test_anybody_gets_the_manifest_with_its_icons_and_the_worker(self):
        self.serve("name = Tom's <Club>")
        visitor = self.visitor()
        manifest = visitor.get("/manifest.webmanifest").json
        self.assertEqual((manifest["name"], manifest["start_url"]), ("Tom's <Club>", "/play"))
        self.assertEqual([visitor.get(icon["src"]).headers["Content-Type"] for icon in manifest["icons"]],
                         ["image/png"] * 2)
        self.assertIn("text/javascript", visitor.get("/service-worker.js").headers["Content-Type"])
