"""Getting on with the user's shell, on any system."""

import io
import os
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\=+-]+")


def use_utf8() -> None:
    """For pipes and files, to which Windows gives a code page that lacks most of our letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        with suppress(io.UnsupportedOperation):  # A program that calls this one has read from it already.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")


def command_line(arguments: Sequence[str]) -> str:
    """Quoted so that it can be pasted."""
    if sys.platform != "win32" or "MSYSTEM" in os.environ:  # Git Bash sets it.
        return shlex.join(arguments)
    return " ".join(map(_quoted_for_windows, arguments))


def _quoted_for_windows(argument: str) -> str:
    """Double quotes suit both its shells, except that PowerShell reads `$` and backticks within them."""
    if _PLAIN_ON_WINDOWS.fullmatch(argument):
        return argument
    if "PROMPT" not in os.environ:  # cmd.exe sets it.
        argument = re.sub(r"[$`“”„]", r"`\g<0>", argument)
    return f'"{argument}"'
