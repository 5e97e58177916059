"""Runs the programs under tests/faults/inject.c, and reads the calls that it records."""

import collections
import os
import subprocess
import tempfile

from host import BIN

KINDS = ("kill", "once", "broken", "full")
KILLED = -9

Call = collections.namedtuple("Call", "name place result")


class Fault:
    """A call that is to go wrong in a program with this `environment`. With `only`, just writes to that file count."""

    def __init__(self, host, at=0, kind="kill", only=""):
        self.folder, self.trace = str(host.dir.resolve()), tempfile.NamedTemporaryFile("r")
        self.environment = {
            **host.environment(), "LD_PRELOAD": str(BIN / "tests/faults/inject.so"),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
            "FAULT_ONLY": f"{self.folder}/{only}" if only else "", "FAULT_FOLDER": self.folder,
            "FAULT_TRACE": self.trace.name, "FAULT_AT": str(at), "FAULT_KIND": kind}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.trace.close()

    def calls(self):
        """The Calls since the last look, with their places relative to the host's folder."""
        lines = self.trace.read().replace(self.folder + "/", "").replace(self.folder, ".").splitlines()
        return [Call(*line.split("\t")) for line in lines]


def run_with_fault(host, program, *args, stdin=b"", at=0, kind="kill", only=""):
    """Returns the CompletedProcess and the Calls."""
    with Fault(host, at, kind, only) as fault:
        done = subprocess.run(host.command(program, *args), input=stdin, capture_output=True, timeout=600,
                              env=fault.environment)
        return done, fault.calls()


def broken_order(calls):
    """How these calls would lose work or mail if the power failed between two of them; None if they would not.

    Nothing may go out while the log has a write that is not synced: no letter, and no command to a mailbox. A file
    gets its final name only when synced, and the log is written only when those names are synced. A
    ticket need not outlive the power.
    """
    unsynced, renamed = set(), None
    for number, call in enumerate(calls, 1):
        if "/ticket." in call.place:
            continue
        goes_out = call.name == "send" or call.name == "rename" and call.place.startswith("out/")
        if goes_out and "galaxy.db-wal" in unsynced:
            return f"call {number} tells of a commit that is not synced"
        if call.name == "rename" and call.place in unsynced:
            return f"call {number} names a file that is not synced"
        if call[:2] == ("write", "galaxy.db-wal") and renamed:
            return f"call {number} commits before {renamed} is synced"
        if call.name == "write":
            unsynced.add(call.place)
        elif call.name == "rename":
            renamed = "out/new" if goes_out else os.path.dirname(call.place) or "."
        elif call.name == "sync":
            unsynced.discard(call.place)
            renamed = None if call.place == renamed else renamed
    if renamed or "galaxy.db-wal" in unsynced:
        return f"{renamed or 'the log'} is not synced at the end"
    return None
