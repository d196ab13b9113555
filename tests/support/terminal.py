"""The real program in a pseudo-terminal, with pyte reading the screen."""

import os
import re
import signal
import time

import pexpect
import pyte

from support import SOL

_PATIENCE = 60
_PROMPT = re.compile(r"(>|move\?)")


class Terminal:
    """Games are played at the plain board. `support.table` has the table."""

    flags = ("--plain",)

    def __init__(self, *arguments, columns=80, rows=24, command=SOL, **env):
        self.screen = pyte.Screen(columns, rows)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        environment = os.environ | {"TERM": "xterm-256color"} | env
        program, *before = map(str, command)
        arguments += self.flags if arguments[:1] in (("play",), ("resume",)) else ()
        self.process = pexpect.spawn(
            program, [*before, *map(str, arguments)], env=environment, dimensions=(rows, columns)
        )
        self.process.delaybeforesend, self.process.ptyproc.delayafterclose = None, 0

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).strip("\n")

    @property
    def words(self):
        """The screen with its line breaks undone."""
        return " ".join(self.text.split())

    def read(self, timeout=0.05):
        """Take in what has been printed. False once the program has gone."""
        try:
            data = self.process.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.feed(data)
        return True

    def feed(self, data):
        self.raw += data
        self._stream.feed(data)

    def wait(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            alive = self.read()
            assert alive or condition(), self.text
            assert time.monotonic() < deadline, self.text
        return self

    def ready(self, since=0):
        """Wait for an empty prompt on a line that began after `since` bytes."""
        screen = self.screen

        def at_prompt():
            row = screen.buffer[screen.cursor.y]
            line = "".join(row[column].data for column in range(screen.columns)).rstrip()
            return b"\n" in self.raw[since:] and _PROMPT.fullmatch(line)

        return self.wait(at_prompt)

    def type(self, *lines):
        for line in lines:
            since = len(self.raw)
            self.process.send(line + "\r")
            self.ready(since)
        return self

    def kill(self):
        if self.process.isalive():
            self.process.kill(signal.SIGKILL)
            self.process.wait()
        self.process.close()

    def finish(self, keys="q\r"):
        """Leave the program, and give its exit status."""
        self.process.send(keys)
        self.wait(lambda: not self.read())
        self.process.close()
        return self.process.exitstatus
