"""What differs on Windows, tried on any system."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from support import ORCHARD, on_orchard

from nucleum.apps.cli.shell import command_line


def piped(*arguments, typed=""):
    """As Windows sets up a pipe."""
    command, environment = [sys.executable, "-m", "nucleum"], os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*command, *arguments], input=typed.encode(), env=environment, capture_output=True)
    return done.stdout.decode(), done.stderr.decode()


def test_pipes_carry_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "żółw.yaml").write_text(
        on_orchard("fruits: {plum: {name: Śliwka, weight: 1}}\nverbs: {idle: gain 1 coin}"), encoding="utf-8"
    )
    out, errors = piped("play", ORCHARD, "żółw.yaml", "--lang", "cs", typed="\ufeffzpět\r\n")
    assert "Śliwka" in out and "Není co vzít zpět" in out and "żółw.yaml" in errors


@pytest.mark.parametrize(
    ("platform", "environment", "path", "quoted"),
    [
        ("linux", {}, "my game.json", "'my game.json'"),
        ("win32", {}, r"C:\Gry\piątek.json", r"C:\Gry\piątek.json"),
        ("win32", {}, r"Ann's games\a & b.json", '"Ann\'s games\\a & b.json"'),
        ("win32", {}, "$5.json", '"`$5.json"'),
        ("win32", {"PROMPT": "$P$G"}, "$5.json", '"$5.json"'),
        ("win32", {"MSYSTEM": "MINGW64"}, r"games\a.json", r"'games\a.json'"),
    ],
)
def test_commands_are_quoted_for_the_users_shell(monkeypatch, platform, environment, path, quoted):
    monkeypatch.setattr("nucleum.apps.cli.shell.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("nucleum.apps.cli.shell.os", SimpleNamespace(environ=environment))
    assert command_line(["nucleum", "play", "--resume", path]) == f"nucleum play --resume {quoted}"
