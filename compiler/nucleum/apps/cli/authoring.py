"""The commands of the author's kit."""

from pathlib import Path

import click

from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import FILE, FOLDER, language_option, packs_argument


@click.command()
@click.argument("folder", type=FOLDER)
@click.option(
    "--kind", default="contracts", help="contracts (the default), experiment, map, house-rule or baron."
)
def new(folder: Path, kind: str) -> None:
    """Start a pack: a small one that works, with comments and a scenario."""
    from nucleum.front.load.packs import files_of, shipped
    from nucleum.tools.authoring.drafts import write_new
    from nucleum.tools.authoring.editor import editor_schema
    from nucleum.tools.authoring.starters import SCHEMA, starter_files

    if (starter := shipped("starters").get(kind.lower())) is None:
        raise click.BadParameter(f"choose one of: {', '.join(shipped('starters'))}", param_hint="--kind")
    with reporting([str(folder)]) as session:
        if folder.is_dir() and (taken := next(files_of(folder), None)):
            session.problems.error(
                "E0901", f'"{taken}" is in the way', None, "choose a new or an empty folder"
            )
            return
        write_new(folder, starter_files(starter, folder), session.problems)
        if not session.problems.errors and (compilation := session.compilation()):
            write_new(folder, {SCHEMA: editor_schema(compilation)}, session.problems, replace=True)
            session.conclude(f"Edit {folder / 'pack.yaml'}, then run: {session.command('test', folder)}")


@click.command()
@packs_argument
@click.option(
    "-o", "--out", type=FILE, help="Where to write; by default pack.schema.json in your pack's folder."
)
def schema(packs: tuple[str, ...], out: Path | None) -> None:
    """Write a JSON Schema of these packs, with which an editor completes and checks."""
    from nucleum.tools.authoring.drafts import write_new
    from nucleum.tools.authoring.editor import editor_schema
    from nucleum.tools.authoring.starters import SCHEMA

    with reporting(packs) as session:
        if compilation := session.compilation():
            homes = (
                Path(name) if Path(name).is_dir() else Path(name).parent
                for name in packs
                if Path(name).exists()
            )
            path = out or next(homes, Path()) / SCHEMA
            write_new(
                path.parent,
                {path.name: editor_schema(compilation)},
                session.problems,
                path.name.endswith(".json"),
            )
            session.conclude(
                f"Wrote {path}. Start each file with:\n# yaml-language-server: $schema={path.name}"
            )


@click.command()
@click.argument("pack")
@click.argument("company", nargs=-1, metavar="[OTHER PACK]...")
@language_option
def diff(pack: str, company: tuple[str, ...], language: str) -> None:
    """Tell what a pack adds, changes and removes, in a game with any other packs named."""
    from nucleum.diagnostics import Problems
    from nucleum.pipeline import compilation_of
    from nucleum.tools.diff import differences

    with reporting([pack, *company]) as session:
        if after := session.compilation():
            id = session.pack(pack, "PACK").id
            if needy := next((each.id for each in session.packs if id in each.requires), None):
                raise click.UsageError(f"{needy} requires {id}, so there is no game with it and without {id}")
            before = compilation_of([each for each in session.packs if each.id != id], Problems())
            session.conclude(differences(before, after, id, session.language(after.ruleset, language)))


@click.command()
@packs_argument
@language_option
def words(packs: tuple[str, ...], language: str) -> None:
    """List every kind and word that the packs offer, as Markdown."""
    from nucleum.tools.authoring.vocabulary import vocabulary

    with reporting(packs) as session:
        if compilation := session.compilation():
            session.conclude(vocabulary(compilation, session.language(compilation.ruleset, language)))
