"""`nucleum play`: from the command line to a table."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from nucleum.apps.cli.session import Session
from nucleum.apps.cli.setting_up import known_bot, setup_options, warn_of_unsuited
from nucleum.apps.terminal.table import Table
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.backends.text import Writer
from nucleum.front.load.packs import known_by_id, names_of, sources_of
from nucleum.tools.bots.seats import Seats
from nucleum.tools.saves.savefile import SaveFile, read_savefile, unused_path
from nucleum.tools.saves.sitting import Sitting
from nucleum.tools.saves.slot import Slot
from nucleum_runtime.errors import BadSave, BadSetup, RuleFault


def start(
    session: Session,
    players: int | None,
    options: Sequence[str],
    bots: Sequence[str],
    seed: int | None,
    lang: str | None,
    path: Path | None,
) -> None:
    if ruleset := session.compile():
        writer, program = Writer(ruleset, session.language(ruleset, lang or "en")), generate(ruleset)
        players = max(ruleset.outline.fewest_players, 1 + len(bots)) if players is None else players
        chosen = setup_options(options, ruleset)
        try:
            edition = edition_of(program)
            game = edition.new_game(players, seed, chosen)
            seats = Seats([known_bot(name, ruleset) for name in bots], program, game)
        except BadSetup as error:
            raise click.UsageError(str(error)) from None
        except RuleFault as fault:
            session.problems.error("E1004", str(fault), None)
            return
        warn_of_unsuited(chosen, ruleset, players)
        saved = SaveFile(names_of(session.packs), writer.language, {}, sources_of(session.packs), [*bots])
        _sit_down(session, Sitting(Slot(path or unused_path(Path())), saved, edition, game, seats), writer)


def resume(session: Session, source: Path, current_packs: bool, lang: str | None, path: Path | None) -> None:
    slot = Slot(path) if path and path.resolve() != source.resolve() else Slot.as_it_is(source)
    saved = read_savefile(source, session.problems)
    if saved is None:
        return
    if current_packs and not session.names and (elsewhere := _outside(source.parent, saved.named)):
        hint = (
            f"if you mean that: {session.command('play', *saved.named, '--resume', source)} --current-packs"
        )
        session.problems.error("E1003", f'"{source}" names "{elsewhere[0]}", outside its folder', None, hint)
        return
    if not saved.sources:
        # A bare save stays as it is, for the program that wrote it.
        slot = Slot(unused_path(Path()) if path is None or path.exists() else path)
    if current_packs:
        session.names = [*session.names, *saved.named] if not saved.sources else session.names or saved.named
    if ruleset := session.compile() if current_packs else session.compile_saved(saved):
        if saved.language not in ruleset.languages and not lang:
            message = f'"{source}" is in the language "{saved.language}", which its packs lack'
            session.problems.error("E1003", message, None, "choose another with --lang")
            return
        writer, program = (
            Writer(ruleset, session.language(ruleset, lang or saved.language)),
            generate(ruleset),
        )
        try:
            edition = edition_of(program)
            game = edition.load(json.dumps(saved.game), any_rules=current_packs)
            seats = Seats(saved.bots, program, game)
        except (BadSave, BadSetup, RuleFault) as error:
            hint = "the file is unchanged, and still opens without --current-packs" * current_packs
            session.problems.error("E1003", f'"{source}" cannot be resumed: {error}', None, hint)
            return
        named = names_of(session.packs) if current_packs else saved.named
        saved = SaveFile(named, writer.language, saved.game, sources_of(session.packs), saved.bots)
        _sit_down(session, Sitting(slot, saved, edition, game, seats), writer)


def _outside(folder: Path, names: Sequence[str]) -> list[str]:
    """A stranger's save must not choose which of the player's files are read."""
    paths = (name for name in names if name not in known_by_id())
    return [
        path for path in paths if "\0" in path or not Path(path).resolve().is_relative_to(folder.resolve())
    ]


def _sit_down(session: Session, sitting: Sitting, writer: Writer) -> None:
    table = Table(sitting, writer)
    table.save()
    if not sitting.failure:
        try:
            with suppress(KeyboardInterrupt, EOFError):
                table.run()
        except RuleFault as fault:
            session.problems.error("E1004", str(fault), None)
        finally:
            table.save()  # An interrupt may have come between a move and its saving.
    if sitting.failure:
        session.problems.error("E1001", f'cannot save to "{sitting.path}": {sitting.failure.strerror}', None)
    if not sitting.game.over:
        command = session.command("play", "--resume", sitting.kept_at)
        session.conclude("\n" + table.say("saved", command=command))
