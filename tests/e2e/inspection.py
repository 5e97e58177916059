"""Looks into a host's files without disturbing them."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path

LONG = bool(os.environ.get("GALAXY_LONG"))
BRIEF = bool(os.environ.get("GALAXY_BRIEF"))
SEED = os.environ.get("GALAXY_SEED", "1")


@contextlib.contextmanager
def database(host, name="galaxy.db"):
    """A connection to a copy, so that recovery after a crash is left to the programs."""
    with tempfile.TemporaryDirectory() as folder:
        for file in (name, name + "-wal", name + "-journal"):
            if (host.dir / file).exists():
                shutil.copy(host.dir / file, folder)
        with contextlib.closing(sqlite3.connect(Path(folder) / name)) as connection:
            yield connection


def damage(connection):
    """What SQLite's own checks find; nothing in a sound database."""
    found = connection.execute("PRAGMA integrity_check").fetchall()
    return [row for row in found if row != ("ok",)] + connection.execute("PRAGMA foreign_key_check").fetchall()


def files_holding(host, secret):
    """The files that hold a text, but for the configuration and the mail that has left."""
    paths = (path.relative_to(host.dir) for path in host.dir.rglob("*") if path.is_file() and path != host.config)
    return [str(path) for path in paths if path.parts[0] != "out" and secret.encode() in (host.dir / path).read_bytes()]
