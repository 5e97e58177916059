"""Runs a program on a terminal, and answers its questions."""

import os
import pty
import select
import subprocess

PATIENCE = 600


def read(terminal):
    """Empty once the program has ended."""
    if not select.select([terminal], [], [], PATIENCE)[0]:
        raise AssertionError("the program waits, but not at the expected question")
    try:
        return os.read(terminal, 4096)
    except OSError:
        return b""


def converse(command, dialogue, environment=None):
    """Types each answer once its question has appeared. Returns the exit status and the screen."""
    near, far = pty.openpty()
    child = subprocess.Popen(command, stdin=far, stdout=far, stderr=far, start_new_session=True, env=environment)
    os.close(far)
    screen = b""
    try:
        for question, answer in dialogue:
            start = len(screen)
            while question.encode() not in screen[start:] or not screen.endswith(b": "):
                if not (more := read(near)):
                    raise AssertionError(f"never asked {question!r}:\n{screen.decode()}")
                screen += more
            os.write(near, answer.encode())
        screen += b"".join(iter(lambda: read(near), b""))
        return child.wait(), screen.decode()
    finally:
        child.kill()
        child.wait()
        os.close(near)
