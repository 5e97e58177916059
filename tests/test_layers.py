"""tools/check-layers on small trees, each with one breach."""

import subprocess
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[1] / "tools" / "check-layers"
LAYERS = ("front: service engine", "service: store engine", "store: engine sqlite3", "engine:")


def calling(own, *others):
    return "".join(f"void {name}(void);" for name in others) + \
        f"void {own}(void) {{ {''.join(f'{name}();' for name in others)} }}\n"


SOUND = {"engine/game/a.c": calling("game"), "engine/turn/a.c": calling("turn", "game"),
         "store/a.c": calling("save", "game", "sqlite3_step"), "service/a.c": calling("play", "save", "turn"),
         "front/cron/a.c": calling("cron", "play"), "front/shell/a.c": calling("shell", "play")}


class Layers(unittest.TestCase):
    def check(self, more):
        with tempfile.TemporaryDirectory() as root:
            (Path(root) / "include").mkdir()
            for name, text in {**SOUND, **more}.items():
                path = Path(root, "src", name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
                if path.suffix == ".c":
                    subprocess.run(["cc", "-w", "-fno-builtin", "-c", path, "-o", path.with_suffix(".o")], check=True)
            return subprocess.run([CHECK, *LAYERS, "--", *Path(root).rglob("*.o")], cwd=root, capture_output=True,
                                  text=True)

    def test_a_sound_tree_passes(self):
        done = self.check({})
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_each_breach_is_named(self):
        for name, text, cause in (
                ("engine/game/b.c", calling("b", "save"), "b.c uses save: engine may not use store"),
                ("engine/game/b.h", '#include "galaxy/store/store.h"\n', "engine may not use store"),
                ("engine/game/b.h", '#include "../../store/db.h"\n', "engine may not use store"),
                ("front/cron/b.c", calling("b", "save"), "front may not use store"),
                ("service/b.c", calling("b", "sqlite3_step"), "service may not use sqlite3"),
                ("engine/game/b.c", calling("b", "time"), "uses time: that is barred from engine"),
                ("service/b.c", calling("b", "puts"), "uses puts: that is barred from service"),
                ("front/cron/b.c", calling("b", "shell"), "only a program's main may use a way in"),
                ("engine/game/b.c", calling("b", "turn"), "in a circle"),
                ("engine/game/b.h", '#include "../turn/phases.h"\n', "in a circle")):
            with self.subTest(text):
                done = self.check({name: text})
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(cause, done.stderr)
