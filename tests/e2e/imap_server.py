"""An IMAP server on loopback with one folder, and as much of the protocol as a fetch needs."""

import itertools
import socketserver
import threading


class Dialogue(socketserver.StreamRequestHandler):
    def handle(self):
        try:
            self.wfile.write(b"* OK ready\r\n")
            while (line := self.rfile.readline()).endswith(b"\r\n"):
                tag, *words = line.decode().split()
                with self.server.lock:
                    answer = self.obey(*words)
                self.wfile.write(answer + f"{tag} OK done\r\n".encode())
        except OSError:
            pass

    def obey(self, verb, *words):
        """Returns the untagged part of the answer."""
        letters, deleted = self.server.letters, self.server.deleted
        if verb == "CAPABILITY":
            return b"* CAPABILITY IMAP4rev1 UIDPLUS\r\n"
        if verb == "SELECT":
            return b"* OK [UIDVALIDITY 7] valid\r\n"
        if verb == "UID":
            verb, *words = words
        if verb == "SEARCH":
            return ("* SEARCH" + "".join(f" {uid}" for uid in self.server.waiting()) + "\r\n").encode()
        if verb == "FETCH" and (raw := letters.get(uid := int(words[0]))):
            return b"* 1 FETCH (UID %d BODY[]<0> {%d}\r\n%s)\r\n" % (uid, len(raw), raw)
        if verb == "STORE":
            deleted.add(int(words[0]))
        if verb == "EXPUNGE":
            for uid in deleted & {int(word) for word in words or deleted}:
                letters.pop(uid, None)
        return b""


class ImapServer(socketserver.ThreadingTCPServer):
    """`letters` maps a UID to a letter; `deleted` holds the UIDs that are marked so."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Dialogue)
        self.port = self.server_address[1]
        self.letters, self.deleted = {}, set()
        self.lock, self.uids = threading.Lock(), itertools.count(1)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def add(self, raw):
        with self.lock:
            self.letters[next(self.uids)] = raw

    def waiting(self):
        return sorted(set(self.letters) - self.deleted)

    def close(self):
        self.shutdown()
        self.server_close()
