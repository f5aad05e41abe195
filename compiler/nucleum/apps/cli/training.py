"""`nucleum train`: from the command line to a pack."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import click

from nucleum.apps.cli.session import Session
from nucleum.apps.cli.setting_up import setup_options, warn_of_unsuited
from nucleum.apps.cli.workers import at_work
from nucleum.backends.python import generate
from nucleum.front.load.contents import head_of
from nucleum.tools.authoring.drafts import pack_id, pack_name
from nucleum.tools.bots import EXPERT
from nucleum.tools.installing import install
from nucleum.tools.study.running import Lost
from nucleum.tools.training import Failed, Plan, Training
from nucleum.tools.training.weights import header
from nucleum_runtime.errors import BadSetup

_NOTES = ".games"
_FEW_GAMES = 60


def prepare(
    session: Session, out: Path, players: int | None, options: Sequence[str], seeds: range
) -> Training | None:
    if not (ruleset := session.compile()):
        return None
    if any(pack.id == pack_id(out) or pack.path.resolve() == out.resolve() for pack in session.packs):
        message = f'"{out}" is named like one of the packs to train on; the bot needs a folder of its own'
        raise click.BadParameter(message, param_hint="--out")
    if head_of(out) and not (out / _NOTES).is_dir():
        raise click.BadParameter(f'"{out}" holds a pack that this command did not write', param_hint="--out")
    players = ruleset.outline.fewest_players if players is None else players
    chosen = setup_options(options, ruleset)
    try:
        generate(ruleset, for_bots=False).load().unpack(players, 0, chosen)
    except BadSetup as error:
        raise click.UsageError(str(error)) from None
    warn_of_unsuited(chosen, ruleset, players)
    return Training(session.packs, ruleset, Plan(players, tuple(chosen.items()), seeds), out / _NOTES)


def run(
    session: Session, training: Training, out: Path, jobs: int | None, scheduler: str | None, patience: float
) -> None:
    """The pack is written after each round, so a training that is stopped still leaves its best bot."""
    problems, asked = session.problems, len(training.plan.seeds)
    try:
        with at_work(asked, jobs, scheduler, patience) as (workers, count):
            for _ in training.rounds_played(workers, count):
                install(_files(session, training, out), out, problems)
                if problems.errors:
                    return
                _tell_of_round(training)
    except KeyboardInterrupt:
        pass
    except Failed as failure:
        hint = f"to look into it: {session.command('simulate', *session.names)}"
        problems.error("E1004", str(failure), None, hint)
    except (OSError, ValueError, Lost) as error:
        problems.error("E1301", f"the games cannot go on: {error}", None)

    fitted_on, lines = sum(map(len, training.rounds)), []
    if fitted_on:
        trial = session.command("simulate", *session.names, out, "--bot", EXPERT)
        lines.append(f'Wrote the bot "{EXPERT}" to {out}, fitted on {fitted_on} games. To use it: {trial}')
        if fitted_on < _FEW_GAMES:
            lines.append(
                f"With under {_FEW_GAMES} games its weights are mostly luck. Raise --games for more."
            )
        if training.plan.players > 1:
            lines.append("To see how good it is, add a second --bot for its rival.")
    if fitted_on < asked:
        lines.append("Stopped. The finished games are kept, and the same command goes on from there.")
    session.conclude("\n".join(lines))


def _files(session: Session, training: Training, out: Path) -> dict[str, bytes]:
    requires = [pack.id for pack in session.packs if pack.named]
    plan, games = training.plan, sum(map(len, training.rounds))
    command = [*session.names, "--games", games, "--players", plan.players, "--seed", plan.seeds[0]]
    for name, value in plan.options:
        command += ["--option", f"{name}={value:d}"]
    return {
        "pack.yaml": header(pack_id(out), pack_name(out), requires).encode(),
        "expert-bot.yaml": f"# Written by: {session.command('train', *command)}\n{training.text()}".encode(),
    }


def _tell_of_round(training: Training) -> None:
    games = training.rounds[-1]
    scores = [fmean(game.scores[seat] for game in games) for seat in range(games[0].scores.size)]
    by_seat = ", ".join(f"{score:.0f}" for score in scores)
    click.echo(
        f"Round {len(training.rounds)}: in {len(games)} practice games the seats scored {by_seat}.", err=True
    )
