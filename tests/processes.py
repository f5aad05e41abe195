"""The command as a process of its own, which a test can talk to and kill."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from textwrap import dedent

_PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


@contextmanager
def running(*arguments, prelude="", **environment):
    """`prelude` is Python that runs first, to hold the process at the moment that a test is about."""
    script = f"{dedent(prelude)}\nfrom nucleum.apps.cli import main\nmain(prog_name='nucleum')"
    command = [sys.executable, "-u", "-c", script, *map(str, arguments)]
    environment = os.environ | {"COLUMNS": "200"} | environment
    with subprocess.Popen(command, **_PIPES, encoding="utf-8", env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(process, words):
    """All that it prints, up to the end of the line that holds them."""
    printed = ""
    while words not in printed:
        line = process.stdout.readline()
        assert line, f"it ended without saying {words!r}:\n{printed}"
        printed += line
    return printed


def type_in(process, line):
    process.stdin.write(f"{line}\n")
    process.stdin.flush()


def eventually(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never came true")
