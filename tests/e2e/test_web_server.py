"""galaxy-web as a server: its start and end, its limits, and requests that are not as they should be."""

import contextlib
import http.client
import os
import socket
import sqlite3
import ssl
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from host import CONFIG, Host, text_of
from web import PATIENCE, Reply, WebTest, free_port, wait_until

ORDER = "/api/games/demo/order?turn=0"
HEAD = f"POST {ORDER} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer alphapass\r\n"


class ServerTest(WebTest):
    def setUp(self):
        super().setUp()
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.begin()

    def ships(self):
        return self.groups("Alpha", "ships")[0][0]

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.server.port), PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def raw(self, request, connection=None):
        connection = connection or self.connect()
        connection.sendall(request.encode("latin-1"))
        response = http.client.HTTPResponse(connection)
        response.begin()
        return Reply(response)

    def assert_refused(self, reply, status, cause):
        self.assertEqual(reply.status, status, reply.text)
        self.assertIn(cause, reply.json["message"])
        self.assertEqual(self.ships(), 10)

    @contextlib.contextmanager
    def database_held(self):
        with contextlib.closing(sqlite3.connect(self.host.dir / "galaxy.db", timeout=PATIENCE)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


class BadRequests(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve("body_bytes = 20000")
        self.alpha = self.program("Alpha")

    def test_paths_and_methods(self):
        self.assert_refused(self.alpha.get("/api/nothing"), 404, "no such")
        self.assertIn("<h1>Not found</h1>", self.alpha.get("/nothing").text)
        for path in ("/static/../Makefile", "/static/..%2Frules%2Fmanual.txt", "/static/"):
            self.assertEqual(self.alpha.get(path).status, 404, path)
        for method in ("GET", "PUT", "DELETE", "OPTIONS"):
            reply = self.alpha.ask(method, ORDER, "K 1 3")
            self.assert_refused(reply, 405, "POST")
            self.assertEqual(reply.headers["Allow"], "POST")
        head = self.alpha.ask("HEAD", "/health")
        self.assertEqual((head.status, head.body), (200, b""))
        self.assertEqual(self.alpha.get("/api/games/").status, 200)

    def test_an_address_that_is_not_text(self):
        for address in (ORDER + "%00x", ORDER + "&x=%ff", ORDER + "&x=100%", "/api/games/demo%00x/order?turn=0"):
            self.assert_refused(self.alpha.post(address, "K 1 3"), 400, "UTF-8")

    def test_a_body_that_is_not_text(self):
        for body in (b"K 1 3\n\xff", b"K 1 3\n\0", "K 1 3".encode("utf-16")):
            self.assert_refused(self.alpha.post(ORDER, body), 400, "UTF-8")

    def test_a_file_from_notepad_is_text(self):
        reply = self.alpha.post(ORDER, "\ufeffK 1 1\r\nK 1 2\rK 1 3\r\n")
        self.assertEqual([each["ok"] for each in reply.json["commands"]], [True] * 3)
        self.assertEqual(self.ships(), 4)

    def test_the_size_of_a_body(self):
        order = "K 1 3".ljust(20000, "\n")
        self.assert_refused(self.alpha.post(ORDER, order + "\n"), 413, "20000 bytes")
        self.assert_refused(self.alpha.post(ORDER, order * 200), 413, "20000 bytes")
        self.assert_refused(self.alpha.post(ORDER, iter([order.encode()] * 2)), 413, "20000 bytes")
        for announcement in ("Content-Length: 20001\r\nExpect: 100-continue", "Content-Length: 99999999999"):
            self.assert_refused(self.raw(f"{HEAD}{announcement}\r\n\r\n"), 413, "20000 bytes")
        self.assertEqual(self.visitor().form("/sign-in/password", game="x" * 16384).status, 413)
        self.assertEqual(self.alpha.post(ORDER, iter([order[:3].encode(), order[3:].encode()])).status, 200)
        self.assertEqual(self.ships(), 7)

    def test_the_size_of_the_headers(self):
        self.assert_refused(self.alpha.ask("POST", ORDER, "K 1 3", {"X-Long": "x" * 16384}), 431, "16384 bytes")
        self.assertEqual(self.alpha.get("/health", {"X-Long": "x" * 16000}).status, 200)

    def test_a_body_whose_end_is_unclear(self):
        for framing in ("Content-Length: 5\r\nContent-Length: 6", "Content-Length: 5\r\nTransfer-Encoding: chunked",
                        "Transfer-Encoding: gzip", "Content-Length : 6"):
            self.assert_refused(self.raw(f"{HEAD}{framing}\r\n\r\nK 1 3\n"), 400, "Content-Length")

    def test_half_an_order_is_not_run(self):
        connection = self.connect()
        connection.sendall(f"{HEAD}Content-Length: 12\r\n\r\nK 1 3\n".encode())
        connection.shutdown(socket.SHUT_WR)
        connection.makefile("rb").read()
        self.assertEqual(self.ships(), 10)

    def test_forms(self):
        visitor = self.visitor()
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        self.assertEqual(visitor.post("/sign-in/password", "game=demo&password=alphapass").status, 415)
        for body in ("game=demo&password=alphapass%ff", "game=demo&password=alphapass%00", "game"):
            reply = visitor.ask("POST", "/sign-in/password", body, form)
            self.assertEqual(reply.status, 400, body)
            self.assertIn("UTF-8", reply.text)
        more = {f"field{number}": "" for number in range(63)}
        crowded = visitor.form("/sign-in/password", game="demo", password="alphapass", **more)
        self.assertEqual((crowded.status, "64 fields" in crowded.text), (400, True))
        self.assertFalse(visitor.cookies)

    def test_links_are_not_made_from_headers(self):
        headers = {"Host": "evil.example", "X-Forwarded-Host": "evil.example",
                   "Content-Type": "application/x-www-form-urlencoded"}
        reply = self.visitor().ask("POST", "/sign-in/password", "game=demo&password=alphapass", headers)
        self.assertEqual(reply.headers["Location"], f"{self.server.url}/play/demo")


class Retries(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.alpha = self.program("Alpha")

    def test_many_at_once_run_once(self):
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda _: self.alpha.post(ORDER, "K 1 3", "key"), range(16)))
        self.assertEqual({(reply.status, reply.text) for reply in replies}, {(200, replies[0].text)})
        self.assertEqual(sum("Idempotent-Replayed" in reply.headers for reply in replies), 15)
        self.assertEqual(self.ships(), 7)

    def test_a_key_outlasts_a_restart_and_a_turn(self):
        first = self.alpha.post(ORDER, "K 1 3", "key")
        self.server.restart()
        self.turns()
        self.assertEqual(self.alpha.post(ORDER, "K 1 3", "key").text, first.text)
        self.assertEqual(self.ships(), 7)

    def test_a_key_is_one_players(self):
        self.program("Beta").post(ORDER, "V Alpha", "key")
        self.alpha.post(ORDER, "K 1 3", "key")
        self.host.admin("handover", "demo", "Alpha", "new@example.org")
        self.host.admin("password", "demo", "Alpha", "alphapass")
        self.alpha.post(ORDER, "K 1 3", "key")
        self.assertEqual(self.ships(), 4)

    def test_a_key_does_not_say_that_an_undone_order_has_run(self):
        self.turns()
        before = self.alpha.post("/api/games/demo/order?turn=1", "K 1 3", "key").json["state"]
        self.host.admin("rollback", "demo", 1)
        self.turns()
        reply = self.alpha.post("/api/games/demo/order?turn=1", "K 1 3", "key")
        self.assertEqual((reply.status, reply.json["code"], self.ships()), (409, "rolled_back", 10))
        self.assertGreater(self.alpha.get("/api/games/demo/state").json["timeline"], before["timeline"])

    def test_a_key_of_an_order_that_stands_keeps_its_answer(self):
        first = self.alpha.post(ORDER, "K 1 3", "key")
        self.turns()
        self.host.admin("rollback", "demo", 1)
        self.host.admin("ban", "alpha@example.org")
        self.assertEqual((self.alpha.post(ORDER, "K 1 3", "key").text, self.ships()), (first.text, 7))

    def test_a_rollback_changes_the_position_that_it_returns_to(self):
        before = self.alpha.get("/api/games/demo/state").json["position"]
        self.turns()
        self.host.admin("rollback", "demo", 1)
        self.assertNotEqual(self.alpha.get("/api/games/demo/state").json["position"], before)

    def test_no_kept_answer_brings_back_an_address_that_is_forgotten(self):
        self.assertIn("beta@example.org", self.alpha.post(ORDER, "K 1 3\nhello beta@example.org", "key").text)
        self.host.admin("forget", "beta@example.org")
        reply = self.alpha.post(ORDER, "K 1 3", "key")
        self.assertEqual((reply.json["code"], self.ships()), ("key_used", 7))

    def test_a_refusal_uses_no_key_up(self):
        self.assertEqual(self.alpha.post(ORDER + "x", "K 1 3", "key").status, 400)
        self.assertEqual(self.alpha.post(ORDER, "K 1 3", "key").status, 200)
        self.assertEqual(self.ships(), 7)

    def test_an_old_key_runs_nothing_though_its_answer_is_gone(self):
        self.alpha.post(ORDER, "K 1 3", "key")
        for number in range(20):
            self.assertEqual(self.alpha.post(ORDER, "K 1 3", "key").status, 200)
            self.alpha.post(ORDER, "V Beta", str(number))
        reply = self.alpha.post(ORDER, "K 1 3", "key")
        self.assertEqual((reply.status, reply.json["code"], self.ships()), (409, "key_used", 7))

    def test_a_form_that_is_filled_in_anew_is_another_request(self):
        alpha = self.signed_in("Alpha")
        for text in ("First.", "First.", "Second."):
            self.assertEqual(alpha.form("/play/demo/letters", key="same", to="Beta", text=text).status, 303)
        self.assertEqual(sorted(text_of(letter).split("\n\n")[1] for letter in self.server.all_mail()),
                         ["First.", "Second."])

    def test_a_long_key(self):
        self.assert_refused(self.alpha.post(ORDER, "K 1 3", "k" * 201), 400, "200 bytes")


class Limits(ServerTest):
    def test_a_client_that_trickles_is_cut_off(self):
        self.serve("timeout = 1")
        for start in ("GET /hea", HEAD + "X-Slow: ", HEAD + "Content-Length: 100000\r\n\r\nK 1 3\n"):
            connection = self.connect()
            connection.sendall(start.encode())

            def is_cut():
                try:
                    return not connection.send(b"x")
                except ConnectionError:
                    return True
            wait_until(is_cut, "the end of a slow request")
        self.assertEqual(self.ships(), 10)

    def test_waiting_for_the_database_is_not_the_clients_fault(self):
        self.serve("timeout = 1")
        with ThreadPoolExecutor(1) as pool:
            with self.database_held():
                order = pool.submit(self.program("Alpha").post, ORDER, "K 1 3")
                self.assertEqual(self.program("Beta").get("/api/games/demo/report").status, 200)
                for _ in range(2):
                    self.assertTrue(is_closed(self.connect()))
            self.assertEqual((order.result().status, self.ships()), (200, 7))

    def test_a_database_that_stays_locked(self):
        self.host.config.write_text(CONFIG.replace("[gm]", "lock_wait = 1\n[gm]"))
        self.serve()
        with self.database_held(), ThreadPoolExecutor(12) as pool:
            replies = list(pool.map(lambda _: self.program("Alpha").post(ORDER, "K 1 3", "key"), range(12)))
        for reply in replies:
            self.assertEqual((reply.status, reply.headers["Retry-After"]), (503, "60"))
            self.assertNotIn(str(self.host.dir), reply.text)
        self.assertEqual(self.ships(), 10)
        self.assertEqual((self.program("Alpha").post(ORDER, "K 1 3", "key").status, self.ships()), (200, 7))

    def test_connections(self):
        self.serve("connections = 3")
        health = "GET /health HTTP/1.1\r\nHost: here\r\n\r\n"

        def one_more():
            connection = self.connect()
            with contextlib.suppress(ConnectionError):
                return self.raw(health, connection).status == 200 and connection
        held = [wait_until(one_more, "room") for _ in range(3)]
        self.assertFalse(one_more())
        held[0].close()
        wait_until(one_more, "the room of a closed connection")

    def test_each_race_has_its_own_allowance(self):
        self.serve("[limits]\nweb_requests = 2")
        report = "/api/games/demo/report"
        alpha = self.program("Alpha")
        self.assertEqual([alpha.get(report).status, self.signed_in("Alpha").get("/play/demo/report").status], [200] * 2)
        refusal = alpha.post("/api/games/demo/check", "K 1 3")
        self.assert_refused(refusal, 429, "2 reports")
        self.assertIn(int(refusal.headers["Retry-After"]), range(1, 1801))
        self.assertEqual([self.program("Beta").get(report).status, alpha.post(ORDER, "K 1 3").status], [200] * 2)

    def test_only_a_trusted_proxy_names_the_client(self):
        self.serve("proxies = ::1, 127.0.0.2")
        for peer in ("127.0.0.2", "127.0.0.3"):
            self.visitor(peer).get("/api/games/demo/report", {"Authorization": "Bearer guess",
                                                              "X-Forwarded-For": "192.0.2.9, 198.51.100.7"})
        self.assertEqual([line.split()[-1] for line in self.host.admin("log").splitlines() if "failed login" in line],
                         ["198.51.100.7", "127.0.0.3"])


class Life(ServerTest):
    def test_an_order_in_hand_is_finished_before_the_end(self):
        self.serve()
        wait_until(lambda: not self.open_databases(), "the server to be quiet")
        with ThreadPoolExecutor(1) as pool:
            with self.database_held():
                order = pool.submit(self.program("Alpha").post, ORDER, "K 1 3")
                wait_until(self.open_databases, "the order to arrive")
                self.server.process.terminate()
                wait_until(lambda: self.visitor().get("/health").status == 503, "the server to refuse newcomers")
            self.assertEqual((order.result().status, self.ships()), (200, 7))

    def open_databases(self):
        folder = f"/proc/{self.server.process.pid}/fd"
        with contextlib.suppress(FileNotFoundError):
            return any(os.readlink(f"{folder}/{name}").endswith("galaxy.db-wal") for name in os.listdir(folder))
        return self.open_databases()

    def test_a_quiet_server_holds_no_file_open(self):
        self.serve()
        self.program("Alpha").post(ORDER, "K 1 3")
        wait_until(lambda: not self.open_databases(), "the database to be closed")
        self.assertEqual((self.program("Alpha").post(ORDER, "K 1 3").status, self.ships()), (200, 4))

    def test_no_order_goes_into_a_database_that_has_been_taken_away(self):
        self.serve()
        self.program("Alpha").post(ORDER, "K 1 3")
        (self.host.dir / "galaxy.db").rename(self.host.dir / "elsewhere.db")
        self.assertEqual([self.program("Alpha").post(ORDER, "K 1 3").status, self.visitor().get("/health").status],
                         [503, 503])
        self.assertIn("missing", self.server.log.read_text())

    def test_a_sendmail_program_can_be_ended(self):
        sendmail = self.host.dir / "sendmail"
        sendmail.write_text(f"#!/bin/sh\nexec grep SigBlk /proc/self/status - > {self.host.dir}/blocked\n")
        sendmail.chmod(0o700)
        self.host.config.write_text(CONFIG.replace("maildir:out", f"sendmail:{sendmail}"))
        self.serve()
        self.program("Alpha").post(ORDER, "O PASS")
        self.server.stop()
        self.assertEqual(int((self.host.dir / "blocked").read_text().split()[-1], 16), 0)

    def test_health(self):
        self.host.now = "2030-01-01T12:00:00Z"
        self.host.admin("schedule", "demo", "daily", "18:00")
        self.serve()
        self.assertEqual(self.visitor().get("/health").status, 200)
        self.server.restart("2030-01-03T12:00:00Z")
        overdue = self.visitor().get("/health")
        self.assertEqual(overdue.status, 503)
        self.host.turn()
        self.assertEqual(self.visitor().get("/health").status, 200)
        self.host.config.write_text(self.host.config.read_text().replace("maildir:out", "sendmail:/bin/false"))
        self.host.attempt("galaxy-turn", "demo")
        self.assertEqual(self.visitor().get("/health").text, overdue.text)

    def test_https(self):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-nodes", "-subj", "/CN=club", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem",
                        "-out", "cert.pem"], cwd=self.host.dir, check=True, capture_output=True)
        self.serve("certificate = cert.pem\nkey = key.pem", "https://Galaxy.Example.org:443/")
        context = ssl.create_default_context(cafile=self.host.dir / "cert.pem")
        with contextlib.closing(http.client.HTTPSConnection("127.0.0.1", self.server.port, context=context)) as link:
            link.request("POST", "/sign-in/password", "game=demo&password=alphapass",
                         {"Origin": "https://galaxy.example.org", "Content-Type": "application/x-www-form-urlencoded"})
            reply = Reply(link.getresponse())
            link.request("GET", "/play/demo", headers={"Cookie": reply.headers["Set-Cookie"].split(";")[0]})
            page = Reply(link.getresponse())
        self.assertEqual(reply.headers["Location"], "https://galaxy.example.org/play/demo")
        self.assertRegex(reply.headers["Set-Cookie"], r"^__Host-.*; Path=/; Secure; HttpOnly; SameSite=Lax$")
        self.assertIn("max-age", reply.headers["Strict-Transport-Security"])
        self.assertTrue(page.text.endswith("</html>\n"))
        self.assertEqual(page.status, 200)


class Start(unittest.TestCase):
    def refusal(self, settings):
        host = Host(f"[web]\n{settings}\n")
        self.addCleanup(host.close)
        done = host.attempt("galaxy-web")
        self.assertNotEqual(done.returncode, 0)
        self.assertEqual(done.stdout, b"")
        return done.stderr.decode()

    def test_faulty_settings_are_named(self):
        good = f"url = https://galaxy.example.org\nlisten = 127.0.0.1:{free_port()}\n"
        for settings, cause in (
                ("", "[web] url: missing"),
                ("url = galaxy.example.org", "url: must be like"),
                ("url = http://galaxy.example.org", "must begin with https://"),
                ("url = http://127.0.0.1.example.org", "must begin with https://"),
                ("url = https://example.org/galaxy", "cannot stand in a folder"),
                ("listen = 8080", "listen: must be"),
                ("listen = example.org:80", "listen: must be"),
                (good + "proxies = 10.0.0.0/8", "proxies: must be"),
                (good + "certificate = cert.pem", "key: missing"),
                ("url = http://localhost\ncertificate = a\nkey = b", "if there is a certificate"),
                (good + "certificate = cert.pem\nkey = key.pem", "cert.pem"),
                (good + "certificate = galaxy.conf\nkey = galaxy.conf", "must be PEM files")):
            self.assertIn(cause, self.refusal(settings), settings)

    def test_a_port_that_is_taken(self):
        with socket.create_server(("127.0.0.1", 0)) as rival:
            place = f"127.0.0.1:{rival.getsockname()[1]}"
            self.assertIn(f"cannot listen on {place}", self.refusal(f"url = http://{place}\nlisten = {place}"))
