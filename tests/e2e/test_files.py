"""The configuration, rule sets and game files, as people and their editors save them."""

import json
import re

from host import CONFIG, GM, HostTest, letter_to, text_of

RULES = "[game]\nschedule = daily 06:00\n\n[economy]\ngrowth = 0.1\n\n[politics]\ngifts = false\n"
CONFIG_ERROR = 78

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "a byte order mark": lambda text: "\ufeff" + text,
    "no last line end": str.rstrip,
    "spaces around lines": lambda text: text.replace("\n", " \t\n  "),
}
TYPED = {
    "no spaces": lambda text: text.replace(" = ", "="),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "capitals": lambda text: re.sub(r"(?m)^\[?\w+|false", lambda word: word[0].upper(), text),
    "spaces in brackets": lambda text: text.replace("[", "[ ").replace("]", " ]"),
}


class SameResult(HostTest):
    def each_form(self, path, text, forms):
        for name, change in forms.items():
            path.write_bytes(change(text).encode())
            yield name

    def test_configuration(self):
        self.begin()
        for form in self.each_form(self.host.config, CONFIG, SAVED | TYPED):
            with self.subTest(form):
                self.assertIn("demo: running", text_of(letter_to(GM, self.host.gm("games"))))

    def test_rule_set(self):
        path = self.host.dir / "rules" / "mine.conf"
        path.parent.mkdir()
        for form in self.each_form(path, RULES, SAVED | TYPED):
            with self.subTest(form):
                self.host.load({**self.world.data, "ruleset": "mine"})
                game = self.host.state()
                self.host.admin("delete", "demo")
                self.assertEqual(game["schedule"], "daily 06:00 UTC")
                self.assertRegex(game["rules"]["text"], r"(?s)\ngrowth=0\.10*1?\n.*\ngifts=false\n")

    def test_game_file(self):
        self.begin()
        clean, path = self.host.state(), self.host.dir / "saved.json"
        forms = {**SAVED, "small letters": lambda text: re.sub("UNPACK|DRIVE", lambda w: w[0].lower(), text)}
        for form in self.each_form(path, json.dumps(self.world.data, indent=1), forms):
            with self.subTest(form):
                self.host.admin("delete", "demo")
                self.host.admin("import", path)
                self.assertEqual(self.host.state(), clean)


class FaultyConfiguration(HostTest):
    def test_the_file_and_the_cause_are_named(self):
        for text, cause in (
            (CONFIG + "url = maildir:other", "[send] url: given twice"),
            (CONFIG + "URL = maildir:other", "[send] URL: given twice"),
            (CONFIG + "[server]\ndatabase = other.db", "[server] database: given twice"),
            (CONFIG + "[Server]\ndatabase = other.db", "[Server] database: given twice"),
            (CONFIG + "rat = 5", "[send] rat: unknown key; did you mean rate?"),
            (CONFIG + "rate = -1", "[send] rate: must be a whole number"),
            (CONFIG + "user = me", "[send] password: missing"),
            (CONFIG + "[limit]\nwalls = 1", "there is such a key in [limits]"),
            (CONFIG + "; a remark", f"line {CONFIG.count(chr(10)) + 1}"),
            (CONFIG.replace("galaxy.db", "galaxy.db # all games"), "[server] database: write the value without"),
            (CONFIG.replace("galaxy.db", '"galaxy.db"'), "[server] database: write the value without"),
            (CONFIG.replace("url = maildir:out", "user = me\npassword = x"), "[send] url: missing"),
            (CONFIG.replace("maildir:out", "mbox:out"), "[send] url: must be maildir:DIR"),
            (CONFIG.replace("gamemasterpass", "elevenchars"), "[gm] password: needs at least 12"),
            (CONFIG.replace("gm@", "galaxy@"), "[gm] address: must not be the server's own"),
            (CONFIG.replace("gm@", "postmaster@"), "dropped as a robot's"),
            (CONFIG.encode("utf-16"), "save the file as UTF-8"),
        ):
            with self.subTest(cause):
                self.host.config.write_bytes(text if isinstance(text, bytes) else text.encode())
                done = self.host.attempt("galaxy-turn")
                self.assertEqual(done.returncode, CONFIG_ERROR)
                self.assertRegex(done.stderr.decode(), f"galaxy.conf.*{re.escape(cause)}")
        self.assertEqual(list(self.host.dir.iterdir()), [self.host.config])
