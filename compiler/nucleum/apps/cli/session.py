"""What every command shares: compiling the packs, then reporting and exiting."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nucleum.apps.cli.shell import command_line
from nucleum.diagnostics import Problems
from nucleum.diagnostics.render import as_data, as_text, printable
from nucleum_runtime.errors import RuleFault

if TYPE_CHECKING:
    from nucleum.front.load.packs import Pack
    from nucleum.model import Ruleset
    from nucleum.pipeline import Compilation
    from nucleum.tools.saves.savefile import SaveFile


class Session:
    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.problems, self.summary = names, Problems(), ""

    def compile(self, packs: list[Pack] | None = None) -> Ruleset | None:
        """The named packs, unless others are given."""
        from nucleum.pipeline import compile_packs, read_packs

        self.packs = read_packs(self.names, self.problems) if packs is None else packs
        self._ruleset = compile_packs(self.packs, self.problems)
        return self._ruleset

    def compile_saved(self, saved: SaveFile) -> Ruleset | None:
        """The rules that a game was played under. A bare save's own packs are those named."""
        from nucleum.front.load.packs import from_sources
        from nucleum.pipeline import compile_unreviewed
        from nucleum.tools.saves.savefile import find_sources

        if saved.sources and self.names:
            raise click.UsageError("this saved game keeps its own packs, so name none")
        if not saved.sources and not find_sources(saved, self.names, self.problems):
            return None
        self.packs = from_sources(saved.sources, self.problems)
        # Nobody can act on a warning about the packs inside a save.
        found = Problems()
        compilation = compile_unreviewed(self.packs, found)
        for problem in found:
            if problem.severity == "error":
                self.problems.add(problem)
        return compilation.ruleset if compilation else None

    def compilation(self) -> Compilation | None:
        """The named packs' rule set with their YAML, for a command that shows or edits that."""
        from nucleum.pipeline import compilation_of, read_packs

        self.packs = read_packs(self.names, self.problems)
        return compilation_of(self.packs, self.problems)

    def scenario_rulesets(self, shipped_too: bool = True) -> list[Ruleset]:
        from nucleum.pipeline import scenario_rulesets

        tested = [pack for pack in self.packs if pack.named and (shipped_too or not pack.is_shipped)]
        return (
            list(scenario_rulesets(self.packs, tested, self._ruleset, self.problems)) if self._ruleset else []
        )

    def languages(self, ruleset: Ruleset, asked: Sequence[str]) -> list[str]:
        """Those asked for, or else all that the packs have."""
        from nucleum.front.load.packs import TRANSLATIONS

        known = {language.lower(): language for language in ruleset.languages}
        if unknown := [language for language in asked if language.lower() not in known]:
            message = f'these packs have no text in "{unknown[0]}"; they have: {", ".join(known.values())}'
            if translation := TRANSLATIONS.get(unknown[0].lower()):
                message += f'. For that language, add the pack "{translation}" to those that you name'
            raise click.BadParameter(message, param_hint="--lang")
        return [language for key, language in known.items() if not asked or key in map(str.lower, asked)]

    def language(self, ruleset: Ruleset, asked: str) -> str:
        return self.languages(ruleset, [asked])[0]

    def command(self, name: str, *arguments: object) -> str:
        """For the user to type next."""
        return command_line(["nucleum", name, *map(str, arguments)])

    def pack(self, name: str, option: str) -> Pack:
        """One of those compiled, by its id or its path."""
        path = Path(name).resolve()
        for pack in self.packs:
            if name == pack.id or path in (pack.path.resolve(), Path(pack.header.span.file.path).resolve()):
                return pack
        known = ", ".join(pack.id for pack in self.packs)
        raise click.BadParameter(f'"{name}" is not one of these packs: {known}', param_hint=option)

    def conclude(self, summary: str) -> None:
        """Says this at the end, unless there are errors."""
        if not self.problems.errors:
            self.summary = summary


@contextmanager
def reporting(names: Sequence[str], as_json: bool = False) -> Iterator[Session]:
    session = Session(names)
    try:
        yield session
    except click.ClickException:
        raise
    except RuleFault as fault:
        session.problems.error("E1004", str(fault), None)
    except Exception as error:
        if os.environ.get("NUCLEUM_DEBUG"):
            raise
        hint = "this is a fault in the compiler; with NUCLEUM_DEBUG=1 it prints what a bug report needs"
        session.problems.error("E0999", f"the compiler failed: {type(error).__name__}: {error}", None, hint)
    errors = session.problems.errors
    if as_json:
        click.echo(json.dumps([as_data(problem) for problem in session.problems], indent=1))
    else:
        for problem in session.problems:
            click.echo(as_text(problem) + "\n", err=True)
        if session.summary:
            click.echo("\n".join(map(printable, session.summary.split("\n"))))
        elif errors:
            click.echo(f"Found {errors} {'error' if errors == 1 else 'errors'}.", err=True)
    sys.exit(1 if errors else 0)
