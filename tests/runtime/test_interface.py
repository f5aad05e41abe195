"""Outside the kernel, a game is reached only through `Game`, `Probe`, `Sight` and `Rehearsal`."""

import ast
from pathlib import Path

import nucleum
import nucleum_runtime

SOURCES = sorted(Path(nucleum.__file__).parent.rglob("*.py"))
KERNEL = Path(nucleum_runtime.__file__).parent
INNER_PARTS = {"chronicle", "driver", "log", "memory", "position", "recorder", "secrets"}


def parsed(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def private_attributes(path):
    """Each with whether it is taken from `self`."""
    for node in parsed(path):
        if isinstance(node, ast.Attribute) and node.attr.startswith("_") and not node.attr.endswith("__"):
            yield node, isinstance(node.value, ast.Name) and node.value.id == "self"


def test_nothing_touches_the_kernels_private_members():
    kernels = {node.attr for path in KERNEL.glob("*.py") for node, own in private_attributes(path) if own}
    assert "_position" in kernels
    trespasses = []
    for path in SOURCES:
        attributes = list(private_attributes(path))
        defined_here = {node.attr for node, own in attributes if own}
        trespasses += [
            f"{path.name}:{node.lineno} {node.attr}"
            for node, _ in attributes
            if node.attr in kernels - defined_here
        ]
    assert trespasses == []


def test_tools_and_apps_import_none_of_its_inner_parts():
    trespasses = []
    for path in (path for path in SOURCES if {"tools", "apps"} & set(path.parts[-4:])):
        for node in parsed(path):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("nucleum_runtime"):
                imported = {node.module.rpartition(".")[2], *(alias.name for alias in node.names)}
                trespasses += [f"{path.name}:{node.lineno} {name}" for name in imported & INNER_PARTS]
    assert trespasses == []
