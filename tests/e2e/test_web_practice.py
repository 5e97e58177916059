"""Practice games: starting, playing, their limits and their end."""

import fcntl
import hashlib
import math
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from web import WebTest

START = "2030-01-01T12:00:00Z"


def distance(report, one, other):
    ways = (abs(one[axis] - other[axis]) for axis in "xy")
    return math.hypot(*(min(way, report["size"] - way) for way in ways))


class PracticeTest(WebTest):
    def setUp(self):
        super().setUp()
        self.host.now = START
        self.begin()
        self.shelf = self.host.dir / "galaxy.db-practice"

    def newcomer(self, address="127.0.0.1"):
        client = self.visitor(address)
        self.assertEqual(client.form("/practice/new").location, "/practice")
        return client

    def folder(self, client):
        return self.shelf / hashlib.sha256(client.cookies["practice"].encode()).hexdigest()

    def games(self):
        return set(self.shelf.iterdir())

    def finish(self, client, turn, *commands):
        reply = client.post(f"/practice/finish?turn={turn}", "\n".join(commands))
        self.assertEqual(reply.status, 200, reply.text)
        self.assertEqual([each for each in reply.json["commands"] if not each["ok"]], [])
        return reply.json["state"]

    @contextmanager
    def in_use(self, client):
        """As a running request has it."""
        folder = os.open(self.folder(client), os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_SH)
            yield
        finally:
            os.close(folder)


class Playing(PracticeTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_one_tap_starts_a_game_and_the_same_tap_goes_on_with_it(self):
        client = self.visitor()
        self.assertIn("Start a practice game", client.get("/practice").text)
        self.assertEqual(client.get("/practice/state").status, 401)
        self.assertIn('id="viewer"', client.follow(client.form("/practice/new")).text)
        self.finish(client, 0)
        self.assertEqual(client.form("/practice/new").location, "/practice")
        state = client.get("/practice/state").json
        self.assertEqual((state["turn"], state["deadline"]), (1, None))
        self.assertNotIn("game master", state["deadline_text"])
        self.assertEqual(self.games(), {self.folder(client)})

    def test_an_order_waits_and_a_finish_runs_the_turn_once(self):
        client = self.newcomer()
        self.assertEqual(client.post("/practice/order?turn=0", "D Probe 1 0 0 0 0").json["state"]["turn"], 0)
        self.assertEqual(client.post("/practice/unfinish?turn=0").json["state"]["turn"], 0)
        self.assertTrue(client.post("/practice/check?turn=0", "T Probe Eye").json["commands"][0]["ok"])
        first, again = (client.post("/practice/finish?turn=0", "T Probe Eye", key="k") for _ in range(2))
        self.assertEqual(first.json, again.json)
        self.assertEqual(first.json["notes"], [])
        self.assertEqual(first.json["state"], client.get("/practice/state").json)
        self.assertEqual(client.post("/practice/finish?turn=0", key="other").json["code"], "late")
        self.assertIn("?turn=1", client.post("/practice/finish").json["message"])
        report = client.get("/practice/report").json
        self.assertEqual((report["turn"], [each["name"] for each in report["types"]]), (1, ["Eye"]))

    def test_tabs_that_finish_at_once_run_one_turn(self):
        client = self.newcomer()
        with ThreadPoolExecutor(6) as pool:
            for turn, keys, statuses in ((0, "abcdef", [200] + [409] * 5), (1, "gggggg", [200] * 6)):
                replies = pool.map(lambda key: client.post(f"/practice/finish?turn={turn}", key=key), keys)
                self.assertEqual(sorted(reply.status for reply in replies), statuses)
        self.assertEqual(client.get("/practice/state").json["turn"], 2)

    def test_starting_afresh_asks_first_and_replaces_the_game(self):
        self.assertIn("Start a practice game", self.visitor().get("/practice/new").text)
        client = self.newcomer()
        old = client.get("/practice/state").json["position"]
        self.finish(client, 0)
        self.assertIn("gone for good", client.get("/practice/new").text)
        self.assertEqual(client.get("/practice/state").json["turn"], 1)
        with ThreadPoolExecutor(4) as pool:
            replies = pool.map(lambda afresh: client.form("/practice/new", afresh=afresh), ("yes", "", "yes", ""))
            self.assertEqual({reply.location for reply in replies}, {"/practice"})
        self.assertEqual(client.post(f"/practice/finish?turn=0&position={old}").json["code"], "stale")
        self.assertEqual(client.get("/practice/state").json["turn"], 0)
        self.assertEqual(self.games(), {self.folder(client)})

    def test_hard_rivals_are_chosen_on_the_form(self):
        def pioneers():
            """Whether the rivals have designed the light settler with which the hard characters open."""
            for turn in range(2):
                self.finish(client, turn)
            with closing(sqlite3.connect(self.folder(client) / "galaxy.db")) as database:
                return any("Settler 6 0 0 0 1" in line for line in database.iterdump())
        client = self.visitor()
        self.assertIn('<option value="hard">', client.get("/practice/new").text)
        client.form("/practice/new", level="hard")
        self.assertTrue(pioneers())
        self.assertIn('<option value="hard">', client.get("/practice/new").text)
        client.form("/practice/new", afresh="yes")
        self.assertFalse(pioneers())

    def test_a_token_is_never_the_browsers_own_choice(self):
        client = self.visitor()
        client.cookies["practice"] = "../galaxy.db"
        self.assertEqual(client.get("/practice/report").status, 401)
        client.form("/practice/new", afresh="yes")
        self.assertRegex(client.cookies["practice"], "^[0-9a-f]{64}$")

    def test_the_club_knows_nothing_of_it(self):
        def club():
            with closing(sqlite3.connect(self.host.dir / "galaxy.db")) as database:
                return list(database.iterdump())
        self.server.all_mail()
        before, mark = club(), (self.host.dir / "galaxy.conf.database").read_text()
        client = self.newcomer()
        client.post("/practice/order?turn=0", "O ADDR player@practice.invalid other@example.org\nO PASS\nZ\nF")
        self.finish(client, 0)
        self.assertEqual(self.server.all_mail(), [])
        self.assertEqual(club(), before)
        self.assertEqual((self.host.dir / "galaxy.conf.database").read_text(), mark)
        with closing(sqlite3.connect(self.folder(client) / "galaxy.db")) as database:
            self.assertEqual(database.execute("SELECT count(*) FROM outbox").fetchone(), (0,))

    def test_the_nearest_planet_of_every_galaxy_is_a_good_colony_by_turn_2(self):
        client = self.newcomer()
        for _ in range(int(os.environ.get("GALAXIES", 10))):
            client.form("/practice/new", afresh="yes")
            report = client.get("/practice/report").json
            home = max(report["planets"], key=lambda planet: planet["size"])
            nearest = min(report["unidentified_planets"], key=lambda planet: distance(report, home, planet))["number"]
            self.finish(client, 0, "D Settler 6 0 0 0 3", f"P #{home['number']} Settler")
            self.finish(client, 1, "L 1 COL", f"S 1 #{nearest}")
            self.finish(client, 2, "U 1")
            [colony] = (each for each in client.get("/practice/report").json["planets"] if each["number"] == nearest)
            self.assertGreaterEqual(colony["size"], 400)

    def test_a_peaceful_player_is_left_alone_until_the_game_ends_at_turn_100(self):
        client = self.newcomer()
        state = client.get("/practice/state").json
        while state["phase"] == "running" and not state["dead"]:
            state = self.finish(client, state["turn"])
        self.assertEqual((state["turn"], state["phase"], state["dead"]), (100, "ended", False))
        self.assertEqual([planet["population"] for planet in client.get("/practice/report").json["planets"]
                          if planet["population"] != planet["size"]], [])
        self.assertEqual(client.post(f"/practice/finish?turn={state['turn']}").status, 400)
        self.assertIn('id="viewer"', client.get("/practice").text)

    def test_orders_and_the_disk_are_bounded(self):
        client = self.newcomer()
        for route in ("order", "check", "finish"):
            self.assertEqual(client.post(f"/practice/{route}?turn=0", ";" * 16385).status, 413)
        self.assertIn("500 commands", client.post("/practice/finish?turn=0", "A Otters\n" * 501).json["message"])
        self.assertEqual(client.post("/practice/order?turn=1", "A Otters").status, 400)
        with closing(sqlite3.connect(self.folder(client) / "galaxy.db")) as database:
            database.executescript("CREATE TABLE ballast AS SELECT zeroblob(8 << 20)")
        self.assertIn("too large", client.post("/practice/finish?turn=0").json["message"])
        self.assertEqual(client.get("/practice/state").json["turn"], 0)

    def test_a_damaged_game_tells_no_path_and_can_be_replaced(self):
        client = self.newcomer()
        for damage in (b"", b"rubbish" * 1000):
            (self.folder(client) / "galaxy.db").write_bytes(damage)
            for path in ("/practice", "/practice/state"):
                reply = client.get(path)
                self.assertEqual((reply.status, "galaxy.db" in reply.text), (503, False))
        client.form("/practice/new", afresh="yes")
        self.finish(client, 0)


class Keeping(PracticeTest):
    def test_none_if_they_are_off(self):
        self.serve("practice_games = 0")
        client = self.visitor()
        replies = [client.form("/practice/new"), *map(client.get, ("/practice", "/practice/new", "/practice/state"))]
        self.assertEqual([reply.status for reply in replies], [404] * 4)
        self.assertFalse(self.shelf.exists())

    def test_cron_deletes_a_game_a_week_after_its_last_order(self):
        self.serve()
        looked_at, played, busy = self.newcomer(), self.newcomer(), self.newcomer()
        self.server.restart("2030-01-02T12:00:00Z")
        self.finish(played, 0)
        looked_at.get("/practice")
        self.host.cron("2030-01-08T11:59:59Z")
        self.assertEqual(len(self.games()), 3)
        with self.in_use(busy):
            self.host.cron("2030-01-08T12:00:00Z")
        self.assertEqual(self.games(), {self.folder(played), self.folder(busy)})
        self.assertIn("has been deleted", looked_at.get("/practice").text)
        self.assertEqual(looked_at.post("/practice/finish?turn=0").status, 401)
        self.host.cron("2030-01-09T12:00:00Z")
        self.assertEqual(self.games(), set())

    def test_what_a_kill_left_is_no_game_and_goes_at_the_next_start(self):
        self.serve()
        cut_short = self.newcomer()
        (self.folder(cut_short) / "begun").unlink()
        (self.shelf / "notes").mkdir()
        self.assertEqual(cut_short.get("/practice/state").status, 401)
        other = self.newcomer()
        self.assertEqual(self.games(), {self.folder(other), self.shelf / "notes"})

    def test_when_full_the_oldest_unplayed_game_gives_way_after_an_hour(self):
        self.serve("practice_games = 3")
        played, older = self.newcomer("127.0.0.2"), self.newcomer("127.0.0.3")
        self.finish(played, 0)
        self.server.restart("2030-01-01T12:59:59Z")
        newer = self.newcomer("127.0.0.4")
        for _ in range(3):
            reply = self.visitor().form("/practice/new")
            self.assertEqual((reply.status, "try again later" in reply.text), (503, True))
        self.server.restart("2030-01-01T15:00:00Z")
        newest = self.newcomer()
        self.assertEqual(self.games(), set(map(self.folder, (played, newer, newest))))
        self.assertEqual(older.get("/practice/state").status, 401)

    def test_a_crowd_gets_no_more_games_than_there_are(self):
        self.serve("practice_games = 2")
        with ThreadPoolExecutor(6) as pool:
            replies = pool.map(lambda n: self.visitor(f"127.0.0.{n}").form("/practice/new"), range(2, 8))
            self.assertEqual(sorted(reply.status for reply in replies), [303] * 2 + [503] * 4)
        self.assertEqual(len(self.games()), 2)

    def test_one_client_cannot_take_them_all(self):
        self.serve("practice_games = 3")
        self.newcomer()
        second = self.newcomer()
        self.assertEqual(self.visitor().form("/practice/new").status, 429)
        self.assertEqual(second.form("/practice/new", afresh="yes").status, 303)
        self.newcomer("127.0.0.2")

    def test_a_shelf_that_cannot_be_made_is_told_to_the_game_master(self):
        self.shelf.write_text("")
        self.serve()
        self.assertEqual(self.visitor().form("/practice/new").status, 503)
        self.assertIn("galaxy.db-practice", self.server.log.read_text())
