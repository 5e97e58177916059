"""A draft on the served page, and a network that can lose its requests or their answers."""

import http.client
import http.server
import threading

from mailing import OrderTest
from served import ServedTest
from web import free_port

ORDERS = ("order", "finish", "unfinish")


class Relay(http.server.BaseHTTPRequestHandler):
    def relay(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_order = self.path.partition("?")[0].rpartition("/")[2] in ORDERS
        fault = network.fault if is_order or network.fault == "down" else None
        if is_order:
            network.orders.append((self.headers["Idempotency-Key"], self.path, body.decode()))
        if fault == "busy":
            self.send_error(503)
        if fault in ("busy", "down"):
            return
        connection = http.client.HTTPConnection("127.0.0.1", network.target)
        try:
            connection.request(self.command, self.path, body or None, dict(self.headers))
            response = connection.getresponse()
            answer = response.read()
        finally:
            connection.close()
        if fault == "deaf":
            return
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() != "connection":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = relay

    def log_message(self, *_):
        pass


class Network(http.server.ThreadingHTTPServer):
    """A proxy on loopback. Its `fault`: "down" drops every request, "busy" answers orders with 503, and "deaf" passes
    them on and drops their answers. `orders` has the key, path and text of each that has come."""

    def __init__(self):
        super().__init__(("127.0.0.1", free_port()), Relay)
        self.url, self.target, self.fault, self.orders = f"http://127.0.0.1:{self.server_port}", None, None, []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def close(self):
        self.shutdown()
        self.server_close()


class SubmitTest(ServedTest, OrderTest):
    def serve(self, settings="[limits]\nweb_requests = 100000", **looks):
        self.network = Network()
        self.addCleanup(self.network.close)
        super().serve(settings, self.network.url, **looks)
        self.network.target = self.server.port
        self.addCleanup(setattr, self.network, "fault", None)

    def tap(self, selector):
        self.browser.click(self.browser.find(selector))

    def tap_and_load(self, selector):
        self.browser.leave_by(self.browser.find(selector))

    def come_back(self):
        """As when the reader returns from another app."""
        self.browser.run("dispatchEvent(new Event('focus'))")

    def lines(self, selector):
        return self.browser.run("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)",
                                selector)

    def news(self):
        return self.browser.text("#news b")
