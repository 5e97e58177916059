"""Every route of galaxy-web, held to the fog of war, to its audience, and to what every response must be."""

import re
import shutil
import subprocess
import unittest

from host import BIN, Host
from inspection import database
from stand_ins import appoint
from test_fog import PLANETS, open_world, others_act_in_secret, secret_world
from web import Client, Server

URL = "https://galaxy.example.org"
PROBES = [command for planet in PLANETS for command in (f"S 1 {planet} 1", f"R 1 MAT {planet}", f"P {planet} MAT")]
ORDER = "\n".join((*PROBES, "G 1 Gamma 1", "L 1 COL", "W Alpha", "J 2 Ambush", "F", "Z", "Z T", "C", "O TREATY SIGN 9"))
BATTLES = ["group 1\nvs\n1 Gamma Cruiser", "9 9 2 3 1 0\nvs\n9 9 2 3 1 0",
           *(f"9 9 2 3 1 0\nvs\nat {planet}" for planet in PLANETS)]
ADDRESSES = [{"address": address} for address in ("beta@example.org", "other@example.org")]

# What is sent to a route, by its path or the last part of that: queries for a GET, and texts or forms for a POST.
QUERIES = {
    "{game}": ["", "turn=0", "turn=1"],
    "report": ["", "turn=0", "turn=1", "format=text"],
    "letters": ["", *(f"to={word}" for word in ("Beta", "Gamma", "GM", "@wall", "@hypercast", "@news.Plot"))],
    "treaties": ["", "with=Beta"],
    "sign-in": ["next=/play/demo"],
}
BODIES = {
    "order": [ORDER], "check": [ORDER + "\nN 1 Lair\n+ Plot"], "finish": [""], "unfinish": [""], "simulate": BATTLES,
    "letters": [*({"to": word, "text": "Hello."} for word in ("Beta", "Gamma", "@wall", "GM")),
                *({"to": "@hypercast", "text": "Who?", "from_planet": "Home", "to_planet": planet}
                  for planet in PLANETS)],
    "/play/{game}/treaties": [{"deed": "PROPOSE", "with-Beta": "on", "with-Gamma": "on", "peace": "on"},
                              {"deed": "TRUSTON", "turn": "1", "race": "Beta"},
                              *({"deed": "SIGN", "turn": "1", "number": number, "mark": "x"} for number in "19")],
    "/api/games/{game}/treaties": ["SIGHT\nVOTE Gamma"], "{deed}": [""],
    "read": [{"to": "Beta", "first": "1", "last": "1"}],
    "standing": [{"deed": "away", "turn": "1", "turns": "2", "character": "builder"}],
    "options": [{"deed": "save", "turn": "1", "GIFTS": "NO"}, {"deed": "stand-in", "turn": "1", "turns": "2"},
                {"deed": "no-stand-ins", "turn": "1"}],
    "address": ADDRESSES, "standby": ADDRESSES, "withdraw": ADDRESSES,
    "join": [{"race": "Newcomers", **address} for address in ADDRESSES],
    "code": [{"code": "AAAAAAAA"}], "confirm": [{"code": "AAAAAAAAAAAA"}], "link": [{"link": "none.beta@example.org"}],
    "password": [{"game": "demo", "password": "guessing"}],
    "language": [{"language": "en", "next": "/manual"}, {"language": "xx"}],
    "new": [{}], "sign-out": [{}],
}
PARTS = {"game": ["demo", "next", "over"], "file": ["site.css"], "issue": ["1"], "what": ["standby"]}
DEEDS = ["1/warn", "1/publish", "1/break"]

# What differs between any two responses: a form's key, and the moment at which a page was made.
CHANCE = re.compile(rb'name="key" value="[^"]*"|"made":\d+')
ALPHAS_SECRETS = ("alpha@example.org", "alphapass", "Skunkworks", "Between ourselves", "A secret clause")


def requests():
    """Each as (audience, method, path, body). What ends a turn or a sign-in comes last."""
    listing = subprocess.run([BIN / "galaxy-web", "--routes"], capture_output=True, text=True, check=True).stdout
    routes = sorted(map(str.split, listing.splitlines()), key=lambda row: row[1] in ("/practice/finish", "/sign-out"))
    for method, pattern, audience in routes:
        last, part = pattern.rsplit("/", 1)[1], re.search(r"{(\w+)}", pattern)
        words = [""] if not part else ["demo"] if audience != "anybody" else PARTS[part[1]]
        paths = [pattern.replace("{number}/{deed}", deed) for deed in DEEDS] if last == "{deed}" else [pattern]
        for path in (re.sub(r"{\w+}", word, path) for word in words for path in paths):
            if method == "GET":
                yield from ((audience, method, f"{path}?{query}", None) for query in QUERIES.get(last, [""]))
            else:
                turn = 0 if audience == "practice" else 1
                yield from ((audience, method, f"{path}?turn={turn}&to=Beta,Gamma", body)
                            for body in BODIES.get(pattern) or BODIES[last])


def send(client, audience, method, path, body, headers=None):
    """A client with a password is a browser too, and gives that only where it is wanted."""
    usual = {"Origin": URL, **({} if audience == "program" else {"Authorization": None})}
    if isinstance(body, dict):
        return client.form(path, {**usual, **(headers or {})}, **body)
    return client.ask(method, path, body, {**usual, **(headers or {})})


def dump(host):
    with database(host) as connection:
        return list(connection.iterdump())


class RoutesTest(unittest.TestCase):
    maxDiff = None

    def start(self, world, meddle=lambda host: None):
        """A club with the game in turn 1, an open game, an ended one and a newspaper."""
        host = Host()
        self.addCleanup(host.close)
        host.now = "2030-01-01T12:00:00Z"
        server = Server(host, "[limits]\nweb_guesses = 1000\nanswers = 1000", URL)
        self.addCleanup(server.stop)
        host.load({**open_world().data, "name": "over"})
        host.load(world.data)
        for command in ("end over Alpha", "publish over", "create next --seed open"):
            host.admin(*command.split())
        host.order("Alpha", "D Skunkworks 1 0 0 0 0", "@ PLANET 1 Skunkworks; REPEAT")
        host.order("Alpha", "D Skunkworks2 1 0 0 0 0", turn=5)
        host.write("alpha@example.org", "#mail demo GM demo alphapass\nBetween ourselves.")
        host.write("beta@example.org", "#mail demo Alpha demo betapass\nGreetings.")
        host.order("Alpha", 'O TREATY PROPOSE Gamma "A secret clause"')
        host.order("Gamma", "O TREATY SIGN 1")
        host.turn()
        meddle(host)
        host.admin("times", "--send")
        return server

    def player(self, server, race, game="demo"):
        client = Client(server).sign_in(f"{race.lower()}pass", game)
        client.password = f"{race.lower()}pass"
        return client


class Fog(RoutesTest):
    def twins(self, meddle):
        """Alpha's browser on each. Both have the same practice game."""
        plain = self.player(self.start(open_world()), "Alpha")
        secret = self.player(self.start(secret_world(), meddle), "Alpha")
        before = set(plain.cookies)
        send(plain, "anybody", "POST", "/practice/new", {})
        secret.cookies.update({name: value for name, value in plain.cookies.items() if name not in before})
        shutil.copytree(plain.server.host.dir / "galaxy.db-practice", secret.server.host.dir / "galaxy.db-practice")
        return plain, secret

    def seen(self, client, request):
        reply = send(client, *request)
        headers = [(name, "" if name in ("Date", "Set-Cookie") else value) for name, value in reply.headers.items()]
        return reply.status, headers, CHANCE.sub(b"", reply.body).decode("latin-1").splitlines()

    def test_nothing_hidden_reaches_any_route(self):
        def meddle(host):
            others_act_in_secret(host, stored_for=2)
            host.write("gamma@example.org", "#mail demo Beta demo gammapass\nAgainst Alpha?")
            host.order("Beta", 'O TREATY PROPOSE Gamma "SIGHT\\nWe fall on Alpha."', 'O TREATY PROPOSE Gamma "PEACE"',
                       "O TRUSTON Gamma Alpha")
            host.order("Gamma", "O TREATY SIGN 2", "O TRUSTON Beta")
            self.assertEqual([treaty["state"] for treaty in host.state()["races"][1]["treaties"]],
                             ["in_force", "proposed"])
            host.admin("add", "next", "Rivals", "other@example.org")
            host.admin("remove", "next", "Rivals")

        plain, secret = self.twins(meddle)
        served = set()
        for request in requests():
            with self.subTest(request=request[1:3]):
                expected = self.seen(plain, request)
                self.assertEqual(self.seen(secret, request), expected)
                if expected[0] < 400:
                    served.add((request[1], request[2].split("?")[0]))
        # Nobody here has a mailed code; all else that is for a player must have been more than a refusal.
        self.assertEqual({(method, path.split("?")[0]) for audience, method, path, _ in requests()
                          if audience != "anybody"} - served, {("POST", "/play/demo/address/code")})

    def test_a_gift_makes_a_difference(self):
        plain, other = self.twins(lambda host: host.order("Beta", "G 1 Alpha 1"))
        for path in ("/play/demo", "/play/demo/state", "/play/demo/report"):
            request = ("seat", "GET", path, None)
            self.assertNotEqual(self.seen(other, request)[2], self.seen(plain, request)[2])


class Audiences(RoutesTest):
    def setUp(self):
        self.server = self.start(open_world())
        self.host = self.server.host

    def alphas_part(self):
        """All of Alpha's but what others may send it."""
        state = self.host.state()
        with database(self.host) as connection:
            stored = connection.execute("SELECT turn, text FROM stored_order WHERE race = 0").fetchall()
        sent = ("treaties", "last_treaty", "treaty_events")
        race = {key: value for key, value in state["races"][0].items() if key not in sent}
        return race, state["races"][0]["treaties"][0], state["planets"][0], stored

    def assert_tells_nothing(self, reply, request):
        for secret in ALPHAS_SECRETS:
            self.assertNotIn(secret.encode(), reply.body, request)

    def assert_shut_out(self, client):
        before = self.alphas_part()
        for request in requests():
            reply = send(client, *request)
            self.assert_tells_nothing(reply, request)
            if request[0] != "anybody" and not (request[0] == "practice" and "practice" in str(client.cookies)):
                self.assertTrue(reply.status == 401 or (reply.location or "").startswith("/sign-in"), request)
        self.assertEqual(self.alphas_part(), before)

    def test_the_secrets_are_there_for_their_owner(self):
        alpha = self.player(self.server, "Alpha")
        shown = b"".join(send(alpha, *request).body for request in requests() if request[1] == "GET")
        self.assertEqual([secret for secret in ALPHAS_SECRETS if secret.encode() not in shown], ["alphapass"])

    def test_no_sign_in(self):
        self.assert_shut_out(Client(self.server))
        for request in requests():
            if request[0] == "practice":
                self.assertEqual(send(Client(self.server), *request).status, 401, request)

    def test_a_sign_in_that_a_new_password_has_ended(self):
        alpha = self.player(self.server, "Alpha")
        self.host.admin("password", "demo", "Alpha")
        self.assert_shut_out(alpha)

    def test_a_sign_in_that_a_handover_has_ended(self):
        alpha = self.player(self.server, "Alpha")
        self.host.admin("handover", "demo", "Alpha", "new@example.org")
        self.assert_shut_out(alpha)

    def stand_in(self, words):
        password = appoint(self.host, "Alpha", words)
        client = Client(self.server).sign_in(password)
        client.password = password
        return client

    def test_a_stand_in_that_has_been_removed(self):
        deputy = self.stand_in("")
        self.host.order("Alpha", "O TEMPPASS REMOVEALL")
        self.assert_shut_out(deputy)

    def test_a_stand_in_whose_last_turn_was_run_and_rolled_back(self):
        deputy = self.stand_in("1")
        self.host.turn()
        self.host.admin("rollback", "demo", 2)
        self.assert_shut_out(deputy)

    def test_a_stand_in_neither_learns_of_the_player_nor_takes_the_seat(self):
        self.host.order("Alpha", "O ADDR alpha@example.org next@example.org", "Yours, alpha@example.org", turn=3)
        self.host.order("Alpha", "O ADDR alpha@example.org next@example.org", "N 9 alpha@example.org")
        deputy, alpha = self.stand_in("9 deputy@example.org"), self.player(self.server, "Alpha")
        keys = [self.host.state()["races"][0][key] for key in ("password", "address")], self.host.state()["stand_ins"]
        shown = b"".join(send(deputy, *request).body for request in requests() if request[2][:9] != "/sign-out")
        self.assertEqual([secret for secret in ALPHAS_SECRETS if secret.encode() in shown],
                         ["Skunkworks", "A secret clause"])
        self.assertNotIn(b"Greetings", shown)
        self.assertEqual(deputy.form("/play/demo/options", {"Origin": URL}, deed="password", turn="1").status, 400)
        state = self.host.state()
        self.assertEqual(([state["races"][0][key] for key in ("password", "address")], state["stand_ins"]), keys)
        self.assertEqual(deputy.form("/sign-out", {"Origin": URL}, everywhere="on").status, 303)
        self.assertEqual(alpha.get("/play/demo/state").status, 200)

    def test_a_cookie_that_was_kept_after_signing_out(self):
        alpha = Client(self.server).sign_in("alphapass")
        kept = dict(alpha.cookies)
        alpha.form("/sign-out")
        alpha.cookies = kept
        self.assert_shut_out(alpha)

    def test_no_form_acts_for_a_seat_that_has_signed_in_since_it_was_loaded(self):
        browser, marks = Client(self.server).sign_in("alphapass"), set()
        for request in requests():
            if request[:2] == ("seat", "GET"):
                for form in re.findall(r'<form method="post".*?</form>', send(browser, *request).text, re.DOTALL):
                    marks.add(re.search(r'name="seat" value="([^"]+)"', form)[1])
        alphas, = marks
        browser.sign_in("betapass")
        before = dump(self.host)
        for audience, method, path, body in requests():
            if audience == "seat" and isinstance(body, dict):
                self.assertEqual(send(browser, audience, method, path, {**body, "seat": alphas}).status, 409, path)
        self.assertEqual(dump(self.host), before)

    def test_a_banned_player_can_post_nothing(self):
        alpha = self.player(self.server, "Alpha")
        self.host.admin("ban", "alpha@example.org")
        before = dump(self.host)
        for request in requests():
            if request[0] in ("seat", "program") and request[1] == "POST":
                self.assertEqual(send(alpha, *request).status, 403, request)
        self.assertEqual(dump(self.host), before)

    def test_a_sign_in_to_another_game(self):
        alpha = Client(self.server).sign_in("alphapass", "over")
        for request in requests():
            if request[0] in ("seat", "program"):
                reply = send(alpha, *request)
                self.assertTrue(reply.status == 401 or reply.location.startswith("/sign-in"), request)

    def test_another_races_sign_in(self):
        beta, before = self.player(self.server, "Beta"), self.alphas_part()
        for audience, method, path, body in requests():
            self.assert_tells_nothing(send(beta, audience, method, f"{path}&race=Alpha", body), path)
        self.assertEqual(self.alphas_part(), before)

    def test_a_practice_cookie_opens_only_its_own_game(self):
        first, second = Client(self.server), Client(self.server)
        for client in (first, second):
            client.form("/practice/new")
        kept = dict(first.cookies)
        for request in requests():
            if request[0] == "practice":
                send(second, *request)
        self.assertEqual([client.get("/practice/state").json["turn"] for client in (first, second)], [0, 1])
        shutil.rmtree(self.host.dir / "galaxy.db-practice")
        for request in requests():
            if request[0] == "practice":
                self.assertEqual((send(first, *request).status, first.cookies), (401, kept), request)

    def test_a_get_changes_nothing_and_every_response_is_guarded(self):
        alpha = self.player(self.server, "Alpha")
        self.server.restart()
        before = dump(self.host)
        for request in requests():
            if request[1] == "GET":
                reply = send(alpha, *request)
                self.assertIn("frame-ancestors 'none'", reply.headers["Content-Security-Policy"], request)
                self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
                if "html" in reply.headers["Content-Type"]:
                    self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"] + reply.text)
                if request[0] != "anybody":
                    self.assertEqual(reply.headers["Cache-Control"], "no-store", request)
        self.assertEqual(dump(self.host), before)

    def test_a_post_from_another_origin_changes_nothing(self):
        alpha = self.player(self.server, "Alpha")
        self.server.restart()
        before = dump(self.host)
        for request in requests():
            for origin in ("https://evil.example", URL + ".evil.example", URL.replace("https", "http"), "null", None):
                if request[1] == "POST" and (origin or request[0] != "program"):
                    self.assertEqual(send(alpha, *request, {"Origin": origin}).status, 403, (request, origin))
        self.assertEqual(dump(self.host), before)
