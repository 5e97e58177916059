"""The recipe for nginx, in a real one: what it carries, whom it names, and what it keeps out."""

import contextlib
import gzip
import http.client

from nginx import Nginx
from served import ServedTest
from web import WebTest, wait_until

TRUSTING = "proxies = 127.0.0.1"
ORDER = "/api/games/demo/order?turn=0"
ALPHA = {"Authorization": "Bearer alphapass"}


class Proxied(WebTest):
    def proxy(self, settings=TRUSTING):
        self.world.add_group("Alpha", "Drone", 10, 1)
        self.begin()
        self.nginx = Nginx()
        self.addCleanup(self.nginx.close)
        self.serve(settings, self.nginx.url)
        self.nginx.start(self.server.port)

    def ships(self):
        return self.race("Alpha")["groups"][0]["ships"]


class Requests(Proxied):
    def test_a_sign_in_a_compressed_page_and_an_order(self):
        self.proxy()
        origin = {"Origin": self.nginx.url}
        entry = self.nginx.ask("POST", "/sign-in/password", "game=demo&password=alphapass",
                               {**origin, "Content-Type": "application/x-www-form-urlencoded"})
        self.assertEqual((entry.status, entry.headers["Location"]), (303, f"{self.nginx.url}/play/demo"))
        cookie = {"Cookie": entry.headers["Set-Cookie"].split(";")[0]}
        page = self.nginx.ask("GET", "/play/demo", headers={**cookie, "Accept-Encoding": "gzip"})
        self.assertIn(b"Drone", gzip.decompress(page.body))
        for _ in range(2):
            order = self.nginx.ask("POST", "/play/demo/order?turn=0", "K 1 3",
                                   {**cookie, **origin, "Idempotency-Key": "only-once"})
            self.assertEqual((order.status, self.ships()), (200, 7))

    def guesser(self):
        """Who the log says has guessed, when 127.0.0.5 does so under another's name."""
        self.nginx.ask("GET", "/api/games/demo/report", address="127.0.0.5",
                       headers={"Authorization": "Bearer guess", "X-Forwarded-For": "192.0.2.9"})
        return [line.split()[-1] for line in self.host.admin("log").splitlines() if "failed login" in line]

    def test_a_trusted_proxy_names_the_client(self):
        self.proxy()
        self.assertEqual(self.guesser(), ["127.0.0.5"])

    def test_another_proxy_is_the_client_itself(self):
        self.proxy("")
        self.assertEqual(self.guesser(), ["127.0.0.1"])

    def test_a_body_may_have_the_default_body_bytes_and_no_more(self):
        self.proxy()
        longest = "K 1 3".ljust(1 << 20, "\n")
        self.assertEqual(self.nginx.ask("POST", ORDER, longest + "\n", ALPHA).status, 413)
        self.assertEqual((self.nginx.ask("POST", ORDER, longest, ALPHA).status, self.ships()), (200, 7))

    def test_a_client_with_fifty_requests_under_way_keeps_out_only_itself(self):
        self.proxy()
        for _ in range(50):
            slow = self.enterContext(contextlib.closing(self.nginx.connect("127.0.0.5")))
            slow.request("POST", ORDER, headers={**ALPHA, "Content-Length": "5"})
        wait_until(lambda: self.nginx.ask("GET", "/health", address="127.0.0.5").status == 429, "the limit")
        self.assertEqual(self.nginx.ask("GET", "/health").status, 200)

    def test_plain_http_leads_to_https(self):
        self.proxy()
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.nginx.plain_port)) as link:
            link.request("GET", "/play/demo?turn=0")
            self.assertEqual(link.getresponse().headers["Location"], f"{self.nginx.url}/play/demo?turn=0")


class Phone(Proxied, ServedTest):
    def test_a_player_signs_in_and_submits(self):
        browser = self.browser
        browser.driver.execute_cdp_cmd("Security.setIgnoreCertificateErrors", {"ignore": True})
        self.proxy()
        browser.go("/play/demo")
        browser.submit("Sign in", game="demo", password="alphapass")
        self.assertEqual(browser.driver.current_url, f"{self.nginx.url}/play/demo")
        self.type_order("K 1 3")
        browser.click(browser.find("#submit"))
        wait_until(lambda: self.ships() == 7, "the order")
        self.assertEqual(browser.overflow(), 0)

    def tearDown(self):
        """A service worker is not fetched under a certificate that the browser only overlooks."""
        self.assertEqual([line for line in self.browser.complaints() if "SSL certificate error" not in line], [])
