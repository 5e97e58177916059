"""galaxy-admin init, from options and on a terminal."""

import configparser
import os
import re
import shlex
import shutil
import stat
import subprocess
import unittest

from host import BIN, Host, compose, recipients, text_of
from smtp_server import SmtpServer
from terminal import converse

USAGE, CANTCREAT, TEMPFAIL, CONFIG = 64, 73, 75, 78
PEOPLE = ("--address", "galaxy@example.org", "--gm", "gm@example.org")
DEFAULTS = (("Alert command", "\n"), ("Web address", "\n"), ("cron or systemd", "\n"))
WITHOUT_MAIL = (("server's address", "galaxy@example.org\n"), ("Your own address", "gm@example.org\n"),
                ("Number", "3\n"), ("Alert command", "\n"))


class InitTest(unittest.TestCase):
    def setUp(self):
        self.host = Host()
        self.addCleanup(self.host.close)
        self.host.config.unlink()

    def written(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string(self.host.config.read_text())
        return {name: dict(parser[name]) for name in parser.sections()}


class Options(InitTest):
    def refused(self, status, cause, *words):
        done = self.host.attempt("galaxy-admin", "init", *words)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(cause, done.stderr.decode())
        self.assertEqual(list(self.host.dir.iterdir()), [])

    def test_the_password_it_shows_opens_a_game_by_mail(self):
        password = re.search(r"#gm letters.*: (\w{20})$", self.host.admin("init", *PEOPLE), re.M)[1]
        replies = self.host.write("gm@example.org", f"#gm {password}\ncreate first")
        self.assertEqual(recipients(replies), ["gm@example.org"])
        self.assertIn("first is open", text_of(replies[0]))

    def test_each_server_gets_its_own_password(self):
        self.host.admin("init", *PEOPLE)
        first = self.written()["gm"]["password"]
        self.host.config.unlink()
        self.host.admin("init", *PEOPLE)
        self.assertNotEqual(self.written()["gm"]["password"], first)

    def test_the_usual_place_is_private_and_found_again(self):
        environment = {key: value for key, value in os.environ.items() if key != "GALAXY_CONFIG"}
        environment["HOME"] = str(self.host.dir)
        for words in (("init", *PEOPLE), ("doctor",)):
            subprocess.run([BIN / "galaxy-admin", *words], env=environment, umask=0, check=True,
                           stdin=subprocess.DEVNULL, capture_output=True)
        folder = self.host.dir / ".config/galaxy"
        modes = [stat.S_IMODE((folder / name).stat().st_mode) for name in (".", "galaxy.conf", "galaxy.db")]
        self.assertEqual(modes, [0o700, 0o600, 0o600])

    def test_the_printed_lines_work_from_an_awkward_folder(self):
        self.host.dir = self.host.dir / "the GM's 100% $HOME"
        self.host.config = self.host.dir / "galaxy.conf"
        said = self.host.admin("init", *PEOPLE)
        self.assertIn("\nMAILTO=gm@example.org\n", said)
        cron = re.search(r"^\*/5 \* \* \* \* (.*)", said, re.M)[1]
        self.assertNotRegex(cron, r"(?<!\\)%")
        subprocess.run(cron.replace("\\%", "%"), shell=True, check=True, cwd="/")
        self.assertIn("cron last called", self.host.admin("doctor"))
        subprocess.run(re.search(r"^\| (.*)", said, re.M)[1], shell=True, check=True, cwd="/",
                       input=compose("somebody@example.org", "#games"), capture_output=True)
        self.assertEqual(recipients(self.host.new_mail()), ["somebody@example.org"])

    @unittest.skipUnless(shutil.which("procmail"), "procmail is not installed")
    def test_procmail_delivers_by_the_recipe_and_keeps_a_letter_that_fails(self):
        recipe = self.host.dir / "procmailrc"
        recipe.write_text(re.search(r"^SHELL=.*^HOST\n", self.host.admin("init", *PEOPLE), re.M | re.S)[0])
        recipe.chmod(0o600)

        def deliver():
            return subprocess.run(["procmail", "-m", recipe], input=compose("somebody@example.org", "#games"),
                                  capture_output=True).returncode

        self.assertEqual(deliver(), 0)
        self.assertEqual(recipients(self.host.new_mail()), ["somebody@example.org"])
        self.host.config.unlink()
        self.assertEqual(deliver(), TEMPFAIL)

    def test_an_odd_mail_password_reaches_the_server_unchanged(self):
        server = SmtpServer()
        self.addCleanup(server.close)
        server.start()
        password = "#a; b\\n = 'c' \"é\" %s"
        said = self.host.admin("init", *PEOPLE, "--send", f"smtp://127.0.0.1:{server.port}", "--password", password)
        self.assertNotIn(password, said)
        self.host.write("somebody@example.org", "#games")
        self.assertEqual(server.logins, [("galaxy@example.org", password, False)])
        self.assertEqual(recipients(server.taken), ["somebody@example.org"])

    def test_the_database_may_lie_elsewhere(self):
        database = self.host.dir / "far" / "away" / "games.db"
        self.host.admin("init", *PEOPLE, "--database", database)
        self.host.admin("create", "first")
        self.assertTrue(database.exists())

    def test_help_shows_the_options_and_writes_nothing(self):
        self.assertIn("[--gm-password WORD]", self.host.admin("init", "--help"))
        self.assertEqual(list(self.host.dir.iterdir()), [])

    def test_an_existing_file_is_left_alone(self):
        self.host.config.write_text("precious")
        done = self.host.attempt("galaxy-admin", "init", *PEOPLE)
        self.assertEqual((done.returncode, self.host.config.read_text()), (CANTCREAT, "precious"))

    def test_mistakes_are_named_and_nothing_is_written(self):
        self.refused(USAGE, "needs --address")
        self.refused(CONFIG, "bare address", "--address", "galaxy", "--gm", "gm@example.org")
        self.refused(CONFIG, "the server's own", "--address", "gm@example.org", "--gm", "GM@example.org")
        self.refused(CONFIG, "at least 12", *PEOPLE, "--gm-password", "short")
        self.refused(CONFIG, "[send] url", *PEOPLE, "--send", "pigeon")
        self.refused(USAGE, "needs --password", *PEOPLE, "--fetch", "imap://127.0.0.1")
        self.refused(USAGE, "--gm-password", *PEOPLE, "--password", "meant-for-the-game")
        self.refused(USAGE, "one line", *PEOPLE, "--gm-password", "long-enough-word\nsenders = thief@example.org")
        self.refused(USAGE, "not both", *PEOPLE, "--fetch", "imap://127.0.0.1", "--password", "x", "--oauth", "true")
        self.refused(USAGE, "--oauth is for", *PEOPLE, "--oauth", "true")

    def test_the_alert_command_gets_a_trial(self):
        self.host.admin("init", *PEOPLE, "--alert", f"tee '{self.host.dir}/an alert'")
        self.assertIn("has taken a trial", self.host.admin("doctor", "--alert"))
        self.assertIn("only a trial", (self.host.dir / "an alert").read_text())


class Systemd(InitTest):
    def setUp(self):
        super().setUp()
        self.host.dir = self.host.dir / 'the "GM\'s" 100%h $HOME \\n'
        self.host.config = self.host.dir / "galaxy.conf"
        self.units = [self.host.dir / f"galaxy-turn.{ending}" for ending in ("service", "timer")]
        self.web_unit = self.host.dir / "galaxy-web.service"

    def add_web(self):
        self.host.config.write_text(self.host.config.read_text() + "[web]\nurl = https://galaxy.example.org\n")

    def test_the_units_call_galaxy_turn_from_an_awkward_folder(self):
        said = self.host.admin("init", *PEOPLE, "--systemd")
        self.assertNotIn("crontab", said)
        named = [shlex.split(line)[-1] for line in re.findall(r"^systemctl --user .*", said, re.M)]
        self.assertEqual(named, list(map(str, self.units)))
        program, file = re.search(r'^ExecStart="([^"]*)" -c "([^"]*)"$', self.units[0].read_text(), re.M).groups()
        self.assertNotRegex(file.replace("%%", "").replace("$$", ""), "[%$]")
        file = re.sub(r"\\x(..)|([%$])\2", lambda found: found[2] or chr(int(found[1], 16)), file)
        self.assertEqual((program, file), (str(BIN / "galaxy-turn"), str(self.host.config)))

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
    def test_systemd_accepts_them(self):
        self.host.admin("init", *PEOPLE, "--send", "smtp://127.0.0.1")
        self.add_web()
        self.host.admin("init", "--systemd")
        done = subprocess.run(["systemd-analyze", "verify", "--man=no", *self.units, self.web_unit],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertNotRegex(done.stderr, "galaxy-(turn|web)")
        self.assertIn("\nNoNewPrivileges=yes\n", self.web_unit.read_text())

    def test_a_web_front_that_comes_later_gets_a_unit_under_which_sendmail_works(self):
        self.host.admin("init", *PEOPLE, "--send", "sendmail:/usr/sbin/sendmail", "--systemd")
        self.assertFalse(self.web_unit.exists())
        self.add_web()
        self.assertEqual(shlex.split(self.host.admin("init", "--systemd").splitlines()[-1])[-1], str(self.web_unit))
        self.assertIn(f'\nExecStart="{BIN}/galaxy-web" -c ', self.web_unit.read_text())
        self.assertNotRegex(self.web_unit.read_text(), "NoNewPrivileges|SystemCall|Restrict|Private|Protect|Lock")
        self.assertEqual(self.host.attempt("galaxy-admin", "init", "--systemd").returncode, CANTCREAT)

    def test_a_unit_in_the_way_leaves_no_unit_for_the_web_front(self):
        self.host.admin("init", *PEOPLE)
        self.add_web()
        self.units[0].write_text("precious")
        self.assertEqual(self.host.attempt("galaxy-admin", "init", "--systemd").returncode, CANTCREAT)
        self.assertFalse(self.web_unit.exists())

    def test_a_server_that_exists_gets_them_once(self):
        self.host.admin("init", *PEOPLE)
        before = self.host.config.read_text()
        self.assertIn("enable --now", self.host.admin("init", "--systemd"))
        self.units[0].write_text("precious")
        self.assertEqual(self.host.attempt("galaxy-admin", "init", "--systemd").returncode, CANTCREAT)
        self.assertEqual((self.host.config.read_text(), self.units[0].read_text()), (before, "precious"))

    def test_a_unit_in_the_way_leaves_no_half_of_a_server(self):
        self.host.dir.mkdir()
        self.units[1].write_text("precious")
        self.assertEqual(self.host.attempt("galaxy-admin", "init", *PEOPLE, "--systemd").returncode, CANTCREAT)
        self.assertEqual(list(self.host.dir.iterdir()), self.units[1:])


class Terminal(InitTest):
    def converse(self, *dialogue):
        return converse(self.host.command("galaxy-admin", "init"), dialogue)

    def test_a_provider_with_the_suggested_names(self):
        status, screen = self.converse(
            ("server's address", "galaxy\n"), ("must be a bare address", " galaxy@example.org \n"),
            ("Your own address", "gm@example.org\n"), ("Number [1]", "7\n"), ("1, 2 or 3", "\n"),
            ("SMTP server", "\n"), ("IMAP mailbox", "\n"), ("Login name", "\n"), ("password", "app secret\n"),
            *DEFAULTS)
        self.assertEqual(status, 0, screen)
        login = {"user": "galaxy@example.org", "password": "app secret"}
        self.assertEqual(self.written()["send"], {"url": "smtps://smtp.example.org", **login})
        self.assertEqual(self.written()["fetch"], {"url": "imaps://imap.example.org/INBOX", **login})
        self.assertNotIn("app secret", screen)
        self.assertNotIn("procmailrc", screen)

    def test_a_mail_server_of_ones_own(self):
        status, screen = self.converse(
            ("server's address", "galaxy@example.org\n"), ("Your own address", "galaxy@example.org\n"),
            ("must not be the server's", "gm@example.org\n"), ("Number", "2\n"), *DEFAULTS)
        self.assertEqual(status, 0, screen)
        self.assertEqual(self.written()["send"], {"url": "sendmail:/usr/sbin/sendmail"})
        self.assertIn("procmailrc", screen)

    def test_oauth_alerts_and_systemd(self):
        status, screen = self.converse(
            ("server's address", "galaxy@example.org\n"), ("Your own address", "gm@example.org\n"), ("Number", "\n"),
            ("SMTP server", "\n"), ("IMAP mailbox", "\n"), ("Login name", "\n"), ("password", "\n"),
            ("prints a token", "token --fresh\n"), ("Alert command", "logger 'open\n"), ("quotation", "logger\n"),
            ("Web address", "None\n"), ("cron or systemd", "yes\n"), ("must be cron", "Systemd\n"))
        self.assertEqual(status, 0, screen)
        login = {"user": "galaxy@example.org", "auth": "xoauth2", "password_command": "token --fresh"}
        self.assertEqual(self.written()["send"], {"url": "smtps://smtp.example.org", **login})
        self.assertEqual(self.written()["fetch"], {"url": "imaps://imap.example.org/INBOX", **login})
        self.assertEqual(self.written()["gm"]["alert_command"], "logger")
        self.assertTrue((self.host.dir / "galaxy-turn.timer").exists())

    def test_a_web_front_behind_a_proxy(self):
        status, screen = self.converse(
            *WITHOUT_MAIL, ("Web address", "galaxy.example.org\n"), ("must be like https", "http://example.org\n"),
            ("must begin with https", " https://galaxy.example.org/ \n"), ("cron or systemd", "systemd\n"))
        self.assertEqual(status, 0, screen)
        self.assertEqual(self.written()["web"], {"url": "https://galaxy.example.org/", "proxies": "127.0.0.1"})
        self.assertIn("pass https://galaxy.example.org on to 127.0.0.1:8080", screen)
        self.assertIn(f"enable --now {self.host.dir}/galaxy-web.service", screen)

    def test_a_web_front_on_loopback_listens_at_its_address(self):
        for url, place in (("http://LocalHost:9000", "localhost:9000"), ("HTTP://[::1]", "[::1]:80")):
            status, screen = self.converse(*WITHOUT_MAIL, ("Web address", f"{url}\n"), ("cron or systemd", "\n"))
            self.assertEqual(status, 0, screen)
            self.assertEqual(self.written()["web"], {"url": url, "listen": place})
            self.assertIn(f"galaxy-web -c {self.host.config}", screen)
            self.host.config.unlink()

    def test_giving_up_writes_nothing(self):
        status, _ = self.converse(("server's address", "galaxy@example.org\n"), ("Your own address", "\x04"))
        self.assertEqual((status, list(self.host.dir.iterdir())), (USAGE, []))
