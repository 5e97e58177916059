"""The example player, and a whole game by web against the same by mail."""

import contextlib
import http.client
import io
import json
import os
import runpy
import subprocess
import sys
import urllib.request
from pathlib import Path
from unittest import mock

from host import Host
from web import WebTest

PLAYER = Path(__file__).parents[2] / "contrib" / "player" / "player.py"
player = runpy.run_path(str(PLAYER))
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ExamplePlayer(WebTest):
    def setUp(self):
        super().setUp()
        self.begin()
        self.serve()

    def run_program(self, password, url=None):
        return subprocess.run([sys.executable, "-B", PLAYER, url or self.server.url, "demo", "--once"], text=True,
                              env={**os.environ, "GALAXY_PASSWORD": password, "no_proxy": "*"}, capture_output=True)

    def play(self, opener=DIRECT.open):
        """Returns what it has printed."""
        out = io.StringIO()
        with (mock.patch("urllib.request.urlopen", opener), mock.patch("time.sleep"),
              contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO())):
            player["play"](player["Game"](self.server.url, "demo", "alphapass"), True)
        return out.getvalue()

    def test_it_settles_the_empty_planets(self):
        self.assertIn("turn 0: P #1 Settler: ok", self.run_program("alphapass").stdout)
        self.assertEqual(self.play(), "")
        for _ in range(7):
            self.turns()
            self.assertNotIn("FAILED", self.play())
        self.assertEqual([planet.get("owner") for planet in self.host.state()["planets"]],
                         ["Alpha", "Beta", "Gamma", "Alpha", "Alpha"])

    def test_it_names_the_cause_of_a_refusal(self):
        done = self.run_program("wrongpass")
        self.assertEqual((done.returncode, done.stderr), (1, "player.py: the game or the password is wrong\n"))
        self.assertIn("https://", self.run_program("alphapass", self.server.url.removeprefix("http://")).stderr)

    def test_it_outlasts_a_changed_position_and_a_lost_answer(self):
        posts = []

        def troubled(request, timeout):
            if request.data is None:
                return DIRECT.open(request, timeout=timeout)
            posts.append(request.get_header("Idempotency-key"))
            if len(posts) == 1:
                self.host.order("Alpha", "N 1 Home")
            response = DIRECT.open(request, timeout=timeout)
            if len(posts) == 2:
                response.close()
                raise http.client.RemoteDisconnected
            return response

        self.assertIn("D Settler 60 0 0 0 20: ok", self.play(troubled))
        self.assertEqual([key == posts[1] for key in posts], [False, True, True])
        self.assertEqual(self.host.admin("log", "demo", "Alpha").count("D Settler"), 1)


class WebAndMail(WebTest):
    RACES = ("Alpha", "Beta", "Gamma")
    MORE = {0: "D Guard 3 1 2 2 0\nA Beta\nK 99", 1: "D Scout 1 0 0 0 0\n@ SCOUT Scout", 3: "W Beta\nF\nZ"}

    def start(self, host):
        host.now = "2030-01-07T00:00:00Z"
        host.admin("create", "demo", "--seed", "twins")
        for race in self.RACES:
            host.admin("add", "demo", race, f"{race.lower()}@example.org", "--password", f"{race.lower()}pass")
        host.admin("start", "demo")

    def position(self, host):
        """Without the commitment's random salt, and the letters that stored orders came in."""
        return json.loads(host.admin("export", "demo"), object_hook=lambda part: {
            key: value for key, value in part.items() if key not in ("commitment", "sender", "message_id")})

    def test_the_same_orders_make_the_same_game(self):
        by_mail = Host()
        self.addCleanup(by_mail.close)
        hosts = self.host, by_mail
        for host in hosts:
            self.start(host)
        self.serve()
        ways = {"Alpha": (self.signed_in("Alpha"), "/play/demo"),
                **{race: (self.program(race), "/api/games/demo") for race in self.RACES[1:]}}
        by_mail.new_mail()
        for turn in range(6):
            for race, (client, base) in ways.items():
                report = client.get(f"{base}/report").json
                orders = {turn: "\n".join((*player["decide"](report), self.MORE.get(turn, "")))}
                if turn == 1:
                    orders[3] = f"P {report['planets'][-1]['number']} Scout"
                for due, text in orders.items():
                    reply = client.post(f"{base}/order?turn={due}", text)
                    self.assertEqual(reply.status, 200, reply.text)
                    by_mail.order(race, text, turn=due)
            for host in hosts:
                host.turn()
            self.assertEqual(*map(self.position, hosts))
        self.assertGreater(sum(bool(planet.get("owner")) for planet in by_mail.state()["planets"]), 9)
        for host in hosts:
            self.assertIn("is sound", host.admin("verify", "demo"))
            host.admin("end", "demo")
            record = host.dir / "record.json"
            record.write_text(host.admin("record", "demo"))
            self.assertIn("sound", host.admin("audit", record))
