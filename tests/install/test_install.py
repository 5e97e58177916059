"""The Debian package and `make install`, built from a clone of the last commit.

Both go into scratch folders, and the clone is gone before the installed programs run.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
NOBODY = 65534
ORDINARY_USER = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
PAGES = {"galaxyd": "--fetch", "galaxy-turn": "--timings", "galaxy-admin": "rollback GAME TURN",
         "galaxy-web": "--routes", "galaxy.conf": "reminder_hours"}


def run(*command, **keys):
    # An outer make's variables would reach the clone's.
    keys.setdefault("env", {key: value for key, value in os.environ.items() if key != "MAKEFLAGS"})
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **keys)
    if done.returncode:
        raise AssertionError(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())


class Installed:
    """The checks of either way. `install(clone)` returns the prefix."""

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(tempfile.mkdtemp(prefix="galaxy-install-"))
        cls.addClassCleanup(shutil.rmtree, cls.scratch)
        cls.scratch.chmod(0o755)
        clone = cls.scratch / "clone"
        run("git", "clone", "--quiet", TOP.as_uri(), clone)
        cls.prefix = cls.install(clone)
        shutil.rmtree(clone)

    def as_user(self, script):
        home = tempfile.mkdtemp(dir=self.scratch)
        if ORDINARY_USER:
            os.chown(home, NOBODY, NOBODY)
        environment = {"HOME": home, "TMPDIR": home, "PATH": f"{self.prefix}/bin:/usr/bin:/bin", "MANWIDTH": "80",
                       "XDG_DATA_DIRS": f"{self.prefix}/share", "LC_ALL": "C.UTF-8"}
        done = run("bash", "-ec", script, cwd=home, env=environment, **ORDINARY_USER)
        return done.stdout, done.stderr

    def test_an_ordinary_user_plays_the_demo(self):
        said, complaints = self.as_user("id -u; galaxy-admin demo game; echo report | galaxy-admin demo game")
        self.assertEqual(complaints, "")
        self.assertNotEqual(said.split()[0], "0")
        self.assertIn("Otters Report for Galaxy PLUS demo", said)
        self.assertIn("Battle Protocol", said)
        self.assertIn(shlex.join([f"{self.prefix}/bin/galaxy-admin", "demo", "./game"]), said)

    def test_galaxy_web_serves_the_demo_with_its_built_in_files(self):
        said, complaints = self.as_user("""
            galaxy-admin demo game > /dev/null
            coproc galaxy-web -c game/galaxy.conf
            trap 'kill $COPROC_PID; wait' EXIT
            read -r _ url <&"${COPROC[0]}"
            curl --silent --show-error --fail --noproxy '*' "$url/static/site.css" "$url/api/games"
            """)
        self.assertEqual(complaints, "")
        self.assertIn("prefers-color-scheme", said)
        self.assertIn('"meadow"', said)

    def test_systemd_accepts_the_unit_which_names_this_installation(self):
        unit = self.prefix / "lib/systemd/system/galaxy-web@.service"
        self.assertIn(f'\nExecStart="{self.runs_from()}/bin/galaxy-web"\n', unit.read_text())
        trial = self.scratch / "galaxy-web@galaxy.service"
        trial.write_text(unit.read_text().replace(f'"{self.runs_from()}/', f'"{self.prefix}/'))
        done = run("systemd-analyze", "verify", "--man=no", trial)
        self.assertNotIn("galaxy-web", done.stderr)

    def test_man_finds_the_pages(self):
        for name, words in PAGES.items():
            page, complaints = self.as_user(f"man --warnings -M '{self.prefix}/share/man' {name}")
            self.assertEqual(complaints, "")
            self.assertIn(words, page)

    def test_bash_finds_the_completion(self):
        for program in ("galaxyd", "galaxy-turn", "galaxy-admin", "galaxy-web"):
            said, _ = self.as_user(f"set +e; . /usr/share/bash-completion/bash_completion; "
                                   f"_completion_loader {program}; complete -p {program}")
            self.assertIn("-F _galaxy ", said)

    def test_the_documents_are_readable_and_their_links_work(self):
        folder = self.prefix / "share/doc/galaxy-plus"
        self.as_user(f"cat '{folder}/docs/game-master.md' '{folder}/galaxy.conf.example'")
        for name in ("game-master.md", "mail.md", "web.md"):
            for link in re.findall(r"\]\((?!http)([^#)]+)", (folder / "docs" / name).read_text()):
                self.assertTrue((folder / "docs" / link).exists(), link)


class MakeInstall(Installed, unittest.TestCase):
    @classmethod
    def install(cls, clone):
        make = ("make", "-C", clone, f"-j{os.cpu_count()}", "CFLAGS=-O0")
        prefix, stage = cls.scratch / "my programs", cls.scratch / "stage"
        run(*make, "install", f"PREFIX={prefix}", umask=0o077)
        run(*make, "install", f"DESTDIR={stage}")
        cls.staged = files(stage)
        cls.crontab = (stage / "usr/local/share/doc/galaxy-plus/contrib/procmail/crontab").read_text()
        (stage / "usr/local/bin/bystander").touch()
        run(*make, "uninstall", f"DESTDIR={stage}")
        cls.left = files(stage)
        cls.changed = run("git", "-C", clone, "status", "--porcelain").stdout
        return prefix

    def runs_from(self):
        return self.prefix

    def test_destdir_stages_the_same_files_and_is_written_in_none(self):
        self.assertEqual(self.staged, [f"usr/local/{name}" for name in files(self.prefix)])
        self.assertIn("* /usr/local/bin/galaxy-turn", self.crontab)

    def test_uninstall_removes_its_own_files_and_no_other(self):
        self.assertEqual(self.left, ["usr/local/bin/bystander"])

    def test_the_checkout_stays_clean(self):
        self.assertEqual(self.changed, "")


class Package(Installed, unittest.TestCase):
    @classmethod
    def dpkg(cls, root, *words):
        """With a database of its own, which knows no other package."""
        (root / "var/lib/dpkg").mkdir(parents=True, exist_ok=True)
        run("dpkg", f"--root={root}", f"--log={cls.scratch}/dpkg.log", "--force-depends,not-root,bad-path",
            "--force-script-chrootless", *words)

    @classmethod
    def install(cls, clone):
        run("make", "-C", clone, "deb")
        (built,) = clone.glob("build/*.deb")
        cls.deb = shutil.copy(built, cls.scratch)
        cls.dpkg(cls.scratch / "root", "--install", cls.deb)
        return cls.scratch / "root/usr"

    def field(self, name):
        return run("dpkg-deb", "--field", self.deb, name).stdout.strip()

    def runs_from(self):
        return "/usr"

    def calls_of(self, script, *words, **variables):
        """What a maintainer's script asks of systemd, for which stand-ins are all that its PATH has."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        run("dpkg-deb", "--control", self.deb, folder)
        noting = f'echo "$*" >> {folder}/calls'
        for name, body in (("systemctl", noting), ("deb-systemd-invoke", noting), ("systemd-notify", ":"),
                           ("loginctl", "echo 1000 galaxy yes")):
            (folder / name).write_text(f"#!/bin/sh\n{body}\n")
            (folder / name).chmod(0o755)
        (folder / "calls").touch()
        run(folder / script, *words, env={"PATH": str(folder), **variables})
        return (folder / "calls").read_text().splitlines()

    def test_an_upgrade_restarts_the_web_fronts_and_removal_stops_them(self):
        self.assertEqual(self.calls_of("prerm", "upgrade", "2.0") + self.calls_of("postinst", "configure", "0.9"), [
            "--system daemon-reload", "try-restart galaxy-web@*.service",
            "--user --machine=1000@ try-restart galaxy-web*.service"])
        self.assertEqual(self.calls_of("prerm", "remove"),
                         ["stop galaxy-web@*.service", "--user --machine=1000@ stop galaxy-web*.service"])
        self.assertEqual(self.calls_of("postinst", "configure", ""), [])
        self.assertEqual(self.calls_of("prerm", "remove", DPKG_ROOT="/elsewhere"), [])

    def test_apt_can_meet_its_dependencies(self):
        said = run("apt-get", "install", "--simulate", "--reinstall", "--no-install-recommends", self.deb).stdout
        self.assertIn("Inst galaxy-plus", said)
        for package in ("libcurl4", "tzdata", "libsqlite3", "libgmime"):
            self.assertIn(package, self.field("Depends"))

    def test_its_version_is_the_programs(self):
        self.assertIn(f" {self.field('Version')},", self.as_user("galaxyd --version")[0])

    def test_lintian_finds_no_error(self):
        run("lintian", "--allow-root", "--fail-on", "error", self.deb)

    def test_removing_it_leaves_nothing(self):
        root = self.scratch / "removed"
        self.dpkg(root, "--install", self.deb)
        self.assertIn("bin/galaxyd", files(root / "usr"))
        self.dpkg(root, "--remove", "galaxy-plus")
        self.assertEqual(files(root / "usr"), [])
