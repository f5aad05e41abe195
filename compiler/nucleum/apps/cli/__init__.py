"""The `nucleum` command. Each subcommand imports its own stage, so that `--help` is quick."""

from pathlib import Path

import click

from nucleum.apps.cli import authoring, serve, sheets, simulate, train, translating
from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import FILE, language_option, packs_argument, players_option, setup_options
from nucleum.apps.cli.shell import use_utf8
from nucleum.tools.collecting import collect_seldom


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="nucleum-rules")
def main() -> None:
    """Compile rule packs into a playable game and its rulebook.

    A PACK is the id of a shipped pack, or the path of your own. With none, it is base.
    """
    use_utf8()
    collect_seldom()


@main.command()
@packs_argument
@click.option("--json", "as_json", is_flag=True, help="Print the faults as JSON, for editors and scripts.")
def check(packs: tuple[str, ...], as_json: bool) -> None:
    """Report every fault in the packs."""
    from nucleum.apps.cli import checking

    with reporting(packs, as_json) as session:
        checking.check(session)


@main.command()
@packs_argument
@click.option(
    "-o", "--out", default="out", show_default=True, type=click.Path(path_type=Path), help="Where to write."
)
@click.option("--lang", "languages", multiple=True, metavar="L", help="A language to build; all by default.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", help="A4 by default."
)
@click.option(
    "--only",
    multiple=True,
    metavar="PACK",
    help="Print just the tiles and maps that this pack adds or changes.",
)
@click.option("--no-stand-ins", is_flag=True, help="Print only what is known of the published game.")
@click.option("--no-backs", is_flag=True, help="Print only the fronts of the tiles.")
@click.option("--images", is_flag=True, help="Write PNG files too, and decks for Tabletop Simulator.")
@click.option("--images-url", metavar="URL", help="Where the output folder will be online. Implies --images.")
@click.option("--rules-of", type=FILE, metavar="FILE", help="Build the rules that a saved game began with.")
def build(
    packs: tuple[str, ...],
    out: Path,
    languages: tuple[str, ...],
    paper: str,
    only: tuple[str, ...],
    no_stand_ins: bool,
    no_backs: bool,
    images: bool,
    images_url: str | None,
    rules_of: Path | None,
) -> None:
    """Write the Python package, and in each language the reference, player aids, tiles and board."""
    from nucleum.tools.build import Printing, build_files
    from nucleum.tools.installing import install
    from nucleum.tools.saves.rules_of import released_fingerprints
    from nucleum.tools.saves.savefile import read_savefile
    from nucleum.tools.trial import try_out

    def progress(path: str) -> None:
        click.echo(f"Making {out / path}", err=True)

    with reporting(packs) as session:
        if rules_of:
            saved = read_savefile(rules_of, session.problems)
            ruleset = session.compile_saved(saved) if saved else None
        elif ruleset := session.compile():
            try_out(ruleset, session.problems)
        if ruleset:
            ruleset.earlier_fingerprints.update(released_fingerprints(session.packs))
            chosen = session.languages(ruleset, languages)
            wanted = [session.pack(name, "--only").id for name in only]
            images_at = images_url or (out.resolve().as_uri() if images else "")
            printing = Printing(paper, not no_stand_ins, wanted, not no_backs, images_at)
            install(build_files(ruleset, chosen, printing, session.problems, progress), out, session.problems)
            session.conclude("Built:" + "".join(f"\n  {out / name}" for name in [*chosen, "nucleum_game"]))


@main.command()
@click.argument("id")
@packs_argument
@language_option
@click.option(
    "--yaml", "as_yaml", is_flag=True, help="Print it as a patch, to paste into your pack and edit."
)
def show(id: str, packs: tuple[str, ...], language: str, as_yaml: bool) -> None:
    """Show one entry: its text, its source, and who changed it.

    ID is an id, such as C08, or a section and an id, such as contracts.C08 or game.wins.
    """
    from nucleum.apps.cli.show import describe, to_patch

    with reporting(packs) as session:
        if compilation := session.compilation():
            language = session.language(compilation.ruleset, language)
            if as_yaml:
                session.conclude(to_patch(compilation, id, session.problems))
            else:
                session.conclude(describe(compilation, id, language, session.problems))


@main.command()
@packs_argument
@click.option(
    "--coverage", "measuring", is_flag=True, help="List the entries and branches that no scenario ran."
)
def test(packs: tuple[str, ...], measuring: bool) -> None:
    """Run the packs' scenarios."""
    from nucleum.tools.coverage import Coverage
    from nucleum.tools.scenarios import run_scenarios

    with reporting(packs) as session:
        whole = session.compile()
        rulesets = session.scenario_rulesets()
        if whole and not session.problems.errors:
            coverage = Coverage(session.packs) if measuring else None
            passed = [ok for each in rulesets for _, ok in run_scenarios(each, session.problems, coverage)]
            verdict = (
                f"{sum(passed)} of {len(passed)} scenarios passed." if passed else "There are no scenarios."
            )
            session.summary = "\n".join([*(coverage.report(whole) if coverage else ()), verdict])


@main.command()
@packs_argument
@players_option
@setup_options
@click.option("--bot", "bots", multiple=True, metavar="B", help="Seat a bot, such as planner; once for each.")
@click.option("--seed", type=int, metavar="S", help="The same seed deals the same game.")
@click.option("--lang", metavar="L", help="The language to play in.")
@click.option("--save", type=FILE, metavar="FILE", help="Where to save; nucleum-save-N.json by default.")
@click.option(
    "--resume", type=FILE, metavar="FILE", help="Go on with a saved game, under the rules that it began with."
)
@click.option(
    "--current-packs", is_flag=True, help="With --resume: replay it under the packs as they are today."
)
def play(
    packs: tuple[str, ...],
    players: int | None,
    options: tuple[str, ...],
    bots: tuple[str, ...],
    seed: int | None,
    lang: str | None,
    save: Path | None,
    resume: Path | None,
    current_packs: bool,
) -> None:
    """Play in the terminal, alone or taking turns. The game is saved after every move."""
    from nucleum.apps.cli import playing

    if save and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        raise click.BadParameter(
            f'"{save}" exists already; to go on with it, use --resume', param_hint="--save"
        )
    if resume and (players is not None or options or bots or seed is not None):
        raise click.UsageError("a resumed game keeps its own packs, players, options, bots and seed")
    if current_packs and not resume:
        raise click.UsageError("--current-packs goes with --resume")
    with reporting(packs) as session:
        if resume:
            playing.resume(session, resume, current_packs, lang, save)
        else:
            playing.start(session, players, options, bots, seed, lang, save)


for command in (
    authoring.new,
    authoring.schema,
    authoring.diff,
    authoring.words,
    translating.translate,
    serve.serve,
    sheets.sheet,
    simulate.simulate,
    train.train,
):
    main.add_command(command)
