"""Runs galaxy-web on loopback, and asks it as a browser or a program would."""

import atexit
import http.client
import json
import signal
import socket
import subprocess
import time
import urllib.parse
from http.cookies import SimpleCookie

from host import HostTest

PATIENCE = 60
# Below those that Linux hands out by itself.
PORTS = range(21000, 32000)


def free_port():
    """One that no other test gets while this process lives, also when its server is down for a restart."""
    for port in PORTS:
        claim = socket.socket(socket.AF_UNIX)
        try:
            claim.bind(f"\0galaxy-test-port-{port}")
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
            continue
        atexit.register(claim.close)
        return port
    raise AssertionError("no port is free")


def wait_until(condition, what):
    """Returns the condition's first true value."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > end:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.02)
    return value


class NotServing(AssertionError):
    pass


class Server:
    """galaxy-web on a Host. `settings` are further lines of [web], and may go on to other sections."""

    def __init__(self, host, settings="", url=None):
        self.host, self.port, self.process = host, free_port(), None
        self.url = url or f"http://127.0.0.1:{self.port}"
        self.log = host.dir / "web.log"
        with host.config.open("a") as config:
            config.write(f"\n[web]\nurl = {self.url}\nlisten = 127.0.0.1:{self.port}\n{settings}\n")
        self.start()

    def start(self, environment=None):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.host.command("galaxy-web"), stdin=subprocess.DEVNULL, stdout=log,
                                            stderr=log, env=environment or self.host.environment())
        wait_until(self._listens, "galaxy-web to listen")

    def _listens(self):
        if self.process.poll() is not None:
            raise NotServing(f"galaxy-web exited {self.process.returncode}: {self.log.read_text()}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """It sends what it has queued first, and must end well."""
        if self.process.poll() is None:
            self.process.terminate()
        if self.process.wait(PATIENCE) not in (0, -signal.SIGKILL):
            raise AssertionError(f"galaxy-web exited {self.process.returncode}: {self.log.read_text()}")

    def restart(self, now=None):
        """With the clock standing at an ISO 8601 time, if one is given."""
        self.stop()
        self.host.now = now or self.host.now
        self.start()

    def mail(self, count=1):
        """The next letters, of which there must be so many. They leave after the response."""
        letters = []
        wait_until(lambda: letters.extend(self.host.new_mail()) or len(letters) >= count, f"{count} letters")
        return letters

    def all_mail(self):
        """Whatever has been queued since the last look; perhaps nothing."""
        self.restart()
        return self.host.new_mail()


class Reply:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def location(self):
        """The path to which it sends the browser on, or None."""
        whole = self.headers["Location"]
        return whole and urllib.parse.urlsplit(whole)._replace(scheme="", netloc="").geturl()


class Client:
    """A browser without scripts, which keeps cookies and names its origin; or, with a password, a program.

    `address` is the loopback address that it comes from.
    """

    def __init__(self, server, password=None, address="127.0.0.1"):
        self.server, self.password, self.address, self.cookies = server, password, address, {}

    def ask(self, method, path, body=None, headers=None):
        """A header whose value is None is left out."""
        usual = {"Authorization": self.password and f"Bearer {self.password}",
                 "Origin": self.server.url if method == "POST" and not self.password else None,
                 "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()) or None}
        sent = {name: value for name, value in {**usual, **(headers or {})}.items() if value is not None}
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, PATIENCE, (self.address, 0))
        try:
            connection.request(method, path, body.encode() if isinstance(body, str) else body, sent)
            reply = Reply(connection.getresponse())
        finally:
            connection.close()
        for header in reply.headers.get_all("Set-Cookie", []):
            for name, cookie in SimpleCookie(header).items():
                self.cookies[name] = cookie.value
                if cookie["max-age"] == "0":
                    del self.cookies[name]
        return reply

    def get(self, path, headers=None):
        return self.ask("GET", path, headers=headers)

    def post(self, path, text="", key=None):
        return self.ask("POST", path, text, {"Content-Type": "text/plain; charset=utf-8", "Idempotency-Key": key})

    def form(self, path, headers=None, /, **fields):
        return self.ask("POST", path, urllib.parse.urlencode(fields),
                        {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})})

    def follow(self, reply):
        if reply.status != 303:
            raise AssertionError(f"{reply.status} is no redirection: {reply.text}")
        return self.get(reply.location)

    def sign_in(self, password, game="demo"):
        reply = self.form("/sign-in/password", game=game, password=password)
        if reply.status != 303:
            raise AssertionError(f"not signed in: {reply.status} {reply.text}")
        return self


class WebTest(HostTest):
    """Shape self.world, call self.begin() and self.serve(), then ask."""

    def serve(self, settings="", url=None):
        self.server = Server(self.host, settings, url)
        self.addCleanup(self.server.stop)

    def visitor(self, address="127.0.0.1"):
        return Client(self.server, address=address)

    def signed_in(self, race, game="demo"):
        return self.visitor().sign_in(f"{race.lower()}pass", game)

    def program(self, race):
        return Client(self.server, f"{race.lower()}pass")
