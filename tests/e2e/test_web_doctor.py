"""galaxy-admin doctor on the web front. It connects only to [web] listen, whatever [web] url names."""

import json
import socket
import subprocess

from smtp_server import make_certificate
from web import WebTest, free_port

SITE = "https://galaxy.example.org"


class Doctor(WebTest):
    def setUp(self):
        super().setUp()
        self.host.admin("create", "first")
        self.plain = self.host.config.read_text()

    def configure(self, settings, url=SITE, listen=None):
        """Whatever a galaxy-web that runs has read."""
        listen = listen or f"127.0.0.1:{self.server.port}"
        self.host.config.write_text(f"{self.plain}\n[web]\nurl = {url}\nlisten = {listen}\n{settings}\n")

    def findings(self, level):
        said = json.loads(self.host.attempt("galaxy-admin", "doctor", "--json").stdout)
        return [each for each in said["findings"] if (each["check"], each["level"]) == ("web", level)]

    def faults(self, *expected):
        """Each is some words of the finding and some of its cure."""
        found = self.findings("wrong")
        self.assertEqual(len(found), len(expected), found)
        for finding, (text, cure) in zip(found, expected):
            self.assertIn(text, finding["text"])
            self.assertIn(cure, finding["mend"])
        return found

    def well(self):
        self.faults()
        self.assertIn("and is well", self.findings("ok")[0]["text"])

    def serve_tls(self, names):
        self.certificate, self.key = make_certificate(self.host.dir, names)
        self.serve("certificate = certificate.pem\nkey = key.pem", SITE)

    def test_a_server_without_a_web_front_hears_nothing_of_it(self):
        self.assertNotIn("web", self.host.admin("doctor").replace(str(self.host.dir), ""))

    def test_the_cure_for_a_web_front_that_is_down_starts_it(self):
        self.serve()
        self.well()
        self.server.stop()
        fault, = self.faults(("Nothing listens", "galaxy-web -c"))
        with subprocess.Popen("exec " + fault["mend"].split(" run ")[1], shell=True, stdout=subprocess.PIPE) as cure:
            try:
                cure.stdout.readline()
                self.well()
            finally:
                cure.terminate()

    def test_the_port_is_another_sites(self):
        self.serve("proxies = 127.0.0.1", "https://other.example.org")
        self.configure("proxies = 127.0.0.1")
        self.faults((f"does not answer as the galaxy-web of {SITE}", "restart"))

    def test_the_port_is_that_of_a_program_which_says_nothing(self):
        with socket.create_server(("127.0.0.1", 0)) as silent:
            self.configure("proxies = 127.0.0.1\ntimeout = 1", listen=f"127.0.0.1:{silent.getsockname()[1]}")
            self.faults(("gives no answer", "change [web] listen"))

    def test_health_tells_of_a_turn_that_is_overdue(self):
        self.host.now = "2030-01-01T12:00:00Z"
        self.world.data["schedule"] = "daily 18:00"
        self.begin()
        self.host.now = "2030-01-03T12:00:00Z"
        self.serve()
        self.faults(("/health", "galaxy-turn"))
        self.host.turn()
        self.well()

    def test_a_proxy_must_be_trusted(self):
        self.serve(url=SITE)
        for settings in ("", "proxies = 192.0.2.1"):
            self.configure(settings)
            self.faults(("none is trusted", "[web] proxies = 127.0.0.1"))
        self.configure("proxies = 127.0.0.1")
        self.well()

    def test_https_cannot_be_on_the_port_that_has_none(self):
        self.serve(url=SITE)
        self.configure("proxies = 127.0.0.1", f"{SITE}:{self.server.port}")
        self.server.restart()
        self.faults(("there is no HTTPS", "the proxy's port"))

    def test_a_public_listener_needs_tls_or_a_proxy_elsewhere(self):
        self.serve(url=SITE)
        self.configure("proxies = 127.0.0.1", listen=f"0.0.0.0:{self.server.port}")
        self.faults(("without encryption", "[web] certificate"))
        self.configure("proxies = 192.0.2.1", listen=f"0.0.0.0:{self.server.port}")
        self.well()
        self.assertIn("unencrypted", self.findings("note")[0]["text"])

    def test_a_certificate_of_two_days_is_soon_to_be_renewed_and_then_needs_a_restart(self):
        self.serve_tls("DNS:galaxy.example.org")
        self.well()
        self.assertIn("ends within 14 days", self.findings("note")[1]["text"])
        self.assertIn("names another port", self.findings("note")[0]["text"])
        make_certificate(self.host.dir, "DNS:galaxy.example.org")
        self.faults(("will not do", "restart galaxy-web"))
        self.server.restart()
        self.well()

    def test_a_certificate_for_another_name(self):
        self.serve_tls("DNS:other.example.org")
        self.faults(("galaxy.example.org", f"a valid one for {SITE}"))

    def test_a_key_that_others_can_read(self):
        self.serve_tls("DNS:galaxy.example.org")
        self.key.chmod(0o644)
        fault, = self.faults(("Other users", "chmod"))
        subprocess.run(fault["mend"], shell=True, check=True)
        self.well()

    def test_files_that_are_missing_or_mixed_up(self):
        make_certificate(self.host.dir)
        self.configure("certificate = lost.pem\nkey = certificate.pem", listen=f"127.0.0.1:{free_port()}")
        self.faults(("lost.pem", "can read"), ("holds no PRIVATE KEY", "PEM"))
