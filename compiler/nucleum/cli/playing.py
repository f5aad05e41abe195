"""`nucleum play`: from the command line to a table."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from nucleum.cli.session import Session
from nucleum.diagnostics import one_of
from nucleum.editions import edition_of
from nucleum.load.packs import from_sources, names_of, sources_of
from nucleum.model import Ruleset
from nucleum.play.savefile import SaveFile, read_savefile, unused_path
from nucleum.play.table import Table
from nucleum.python import generate
from nucleum.text import Writer
from nucleum.text.catalogue import languages
from nucleum_runtime.errors import BadSave, BadSetup, RuleFault
from nucleum_runtime.game import Edition, Game

_TRUTHS = {"true": True, "yes": True, "on": True, "": True, "false": False, "no": False, "off": False}


def start(
    session: Session,
    players: int | None,
    options: Sequence[str],
    seed: int | None,
    lang: str | None,
    path: Path | None,
) -> None:
    if ruleset := session.compile():
        writer, edition = _prepared(ruleset, session.language(ruleset, lang or "en"))
        chosen = dict(_option(text, edition) for text in options)
        try:
            game = edition.new_game(
                ruleset.frame.fewest_players if players is None else players, seed, chosen
            )
        except BadSetup as error:
            raise click.UsageError(str(error)) from None
        except RuleFault as fault:
            session.problems.error("E1004", str(fault), None)
            return
        _sit_down(session, game, writer, names_of(session.packs), path or unused_path(Path()))


def resume(session: Session, source: Path, current_packs: bool, lang: str | None, path: Path | None) -> None:
    saved = read_savefile(source, session.problems)
    if saved is None:
        return
    session.names = session.names or saved.named
    if ruleset := session.compile(None if current_packs else from_sources(saved.sources, session.problems)):
        if saved.language not in languages(ruleset.merged) and not lang:
            message = f'"{source}" is in the language "{saved.language}", which its packs lack'
            session.problems.error("E1003", message, None, "choose another with --lang")
            return
        writer, edition = _prepared(ruleset, session.language(ruleset, lang or saved.language))
        try:
            game = edition.load(json.dumps(saved.game), any_rules=current_packs)
        except (BadSave, RuleFault) as error:
            hint = "the file is unchanged, and still opens without --current-packs" * current_packs
            session.problems.error("E1003", f'"{source}" cannot be resumed: {error}', None, hint)
            return
        _sit_down(session, game, writer, saved.named, path or source)


def _prepared(ruleset: Ruleset, language: str) -> tuple[Writer, Edition]:
    return Writer(ruleset, language), edition_of(generate(ruleset))


def _option(text: str, edition: Edition) -> tuple[str, int]:
    name, _, value = (part.strip() for part in text.partition("="))
    if name not in edition.rules.options:
        hint = one_of(name, edition.rules.options, most=30)
        raise click.BadParameter(f'no option is called "{name}"; {hint}', param_hint="--option")
    if not value.isdecimal() and value.lower() not in _TRUTHS:
        raise click.BadParameter(
            f'{name} needs true, false or a number, not "{value}"', param_hint="--option"
        )
    return name, int(value) if value.isdecimal() else _TRUTHS[value.lower()]


def _sit_down(session: Session, game: Game, writer: Writer, named: list[str], path: Path) -> None:
    sources = sources_of(session.packs)

    def save() -> None:
        SaveFile(named, writer.language, json.loads(game.save()), sources).write(path)

    table = Table(game, writer, save)
    try:
        save()
        with suppress(KeyboardInterrupt, EOFError):
            table.run()
        save()  # An interrupt may have come between a move and its saving.
    except OSError as error:
        session.problems.error("E1001", f'cannot save to "{path}": {error.strerror}', None)
    if not game.over:
        session.conclude("\n" + table.say("saved", command=session.command("play", "--resume", path)))
