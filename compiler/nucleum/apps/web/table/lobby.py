"""Starting a game, and finding a saved one."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from flask import request

from nucleum.apps.web.builds import Build
from nucleum.apps.web.matches import Match, SaveFolder
from nucleum.apps.web.pages import page
from nucleum.apps.web.project import Project
from nucleum.diagnostics import Problems
from nucleum.model import types, words
from nucleum.tools.bots import bot_names
from nucleum.tools.saves.savefile import read_savefile
from nucleum_runtime.errors import BadSetup
from nucleum_runtime.probe import Probe


@dataclass
class Saved:
    """What a file tells without its packs being compiled."""

    name: str
    time: datetime
    packs: list[str]


@dataclass
class OptionField:
    option: words.Option
    is_flag: bool
    heading: str
    about: str

    @property
    def most_players(self) -> int:
        return self.option.most_players


def lobby_page(project: Project, build: Build, save_folder: SaveFolder, notice: str = "") -> str:
    localized, outline = build.localized(project.language), build.ruleset.outline
    writer = localized.writer
    return page(
        "table/lobby.html",
        build,
        project.language,
        project=project,
        notice=notice,
        title=localized.composer.imprint("").title,
        counts=range(outline.fewest_players, outline.most_players + 1),
        bots=bot_names(build.ruleset),
        options=[
            OptionField(each, each.type is types.CONDITION, writer.heading(each), writer.passage(each).about)
            for each in build.ruleset.words_of(words.Option)
        ],
        name=save_folder.next_name(),
        saves=[*map(_saved, save_folder.files())],
    )


def summary_page(match: Match, language: str) -> str:
    """Who sits at a game, and how far it has come."""
    build, game = match.build, match.game
    localized, record = build.localized(language), Probe(game).record()
    names = game.names(localized.language)
    inks = [localized.composer.strips.ink(each) for each in build.ruleset.players.components]
    return page(
        "table/summary.html",
        build,
        language,
        match=match,
        title=localized.composer.imprint("").title,
        seats=[*zip(names, inks, game.scores(), strict=False)],
        winners=", ".join(names[seat] for seat in game.winners()),
        turns=max((entry.cause.turn for entry in record), default=0),
    )


def start_game(build: Build, language: str, save_folder: SaveFolder) -> Match:
    """As the form asks. It raises BadSetup."""
    players, seed = _number("players") or 0, _number("seed")
    count = min(_number("bots") or 0, build.ruleset.outline.most_players + 1)
    localized, options = build.localized(language), {}
    for option in build.ruleset.words_of(words.Option):
        value = _number(f"option.{option.name}")
        if players > option.most_players:
            if value is not None and value != option.default:
                heading, most = localized.writer.heading(option), option.most_players
                raise BadSetup(f"{heading}: {localized.say('table.too_many_players', most=most)}")
        elif option.type is types.CONDITION:
            options[option.name] = int(bool(value))  # A box that is not ticked is not sent.
        elif value is not None:
            options[option.name] = value
    return save_folder.start(
        build, localized.language, players, seed, options, [request.form.get("bot", "")] * count
    )


def _saved(path: Path) -> Saved:
    saved = read_savefile(path, Problems())
    return Saved(
        path.name,
        datetime.fromtimestamp(path.stat().st_mtime),
        [Path(name).name for name in saved.named] if saved else [],
    )


def _number(name: str) -> int | None:
    text = request.form.get(name, "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadSetup(f'{name} needs a whole number, not "{text}"') from None
