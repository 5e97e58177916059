"""A private nginx on loopback, with the recipe of contrib/ and a self-signed certificate."""

import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

from smtp_server import make_certificate
from web import PATIENCE, Reply, free_port, wait_until

RECIPE = Path(__file__).resolve().parents[2] / "contrib/nginx/galaxy.conf"
MAIN = """daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


class Nginx:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="galaxy-nginx-")
        self.dir = Path(self._folder.name)
        self.port, self.plain_port, self.process = free_port(), free_port(), None
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate, self.key = make_certificate(self.dir)

    def _site(self, upstream):
        """The recipe, with only its places changed."""
        text = re.sub(r" *listen \[::\].*\n", "", RECIPE.read_text())
        for old, new in (("listen 80;", f"listen 127.0.0.1:{self.plain_port};"),
                         ("listen 443 ", f"listen 127.0.0.1:{self.port} "),
                         ("127.0.0.1:8080;", f"127.0.0.1:{upstream};"),
                         ("https://galaxy.example.org$", f"{self.url}$"),
                         ("/etc/letsencrypt/live/galaxy.example.org/fullchain.pem", self.certificate),
                         ("/etc/letsencrypt/live/galaxy.example.org/privkey.pem", self.key)):
            if text.count(old) != 1:
                raise AssertionError(f"the recipe must have {old} once")
            text = text.replace(old, str(new))
        if any(not place.startswith("127.0.0.1:") for place in re.findall(r"^ *listen (\S+)", text, re.M)):
            raise AssertionError("nginx would listen beyond loopback")
        return text

    def start(self, upstream):
        (self.dir / "nginx.conf").write_text(MAIN)
        (self.dir / "site.conf").write_text(self._site(upstream))
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin") or "nginx"
        self.process = subprocess.Popen([program, "-p", self.dir, "-c", "nginx.conf", "-e", "error.log"],
                                        stdin=subprocess.DEVNULL)
        wait_until(self._listens, "nginx to listen")

    def _listens(self):
        if self.process.poll() is not None:
            raise AssertionError(f"nginx exited {self.process.returncode}: {(self.dir / 'error.log').read_text()}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def close(self):
        if self.process:
            self.process.terminate()
            self.process.wait(PATIENCE)
        self._folder.cleanup()

    def connect(self, address="127.0.0.1"):
        """From this loopback address."""
        return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE, source_address=(address, 0),
                                           context=ssl.create_default_context(cafile=self.certificate))

    def ask(self, method, path, body=None, headers=None, address="127.0.0.1"):
        connection = self.connect(address)
        try:
            connection.request(method, path, body, headers or {})
            return Reply(connection.getresponse())
        finally:
            connection.close()
