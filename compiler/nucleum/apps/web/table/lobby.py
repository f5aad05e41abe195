"""Starting a game, and finding a saved one."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from flask import request

from nucleum.apps.web.builds import Build, Localized
from nucleum.apps.web.matches import Match, SaveFolder
from nucleum.apps.web.pages import page
from nucleum.apps.web.workshop.tab import Tab
from nucleum.diagnostics import Problems
from nucleum.model import types, words
from nucleum.tools.bots import bot_names
from nucleum.tools.saves.savefile import read_savefile
from nucleum_runtime.errors import BadSetup, RuleFault
from nucleum_runtime.probe import Probe

_COUNTS = ("players", "bots", "seed")
"""The form's own fields, beside the options."""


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
    def narrowness(self) -> tuple[int, int]:
        """Options for the same numbers of players stand together, those for any number first."""
        return -self.option.most_players, self.option.fewest_players


def lobby_page(tab: Tab, build: Build, save_folder: SaveFolder, notice: str = "") -> str:
    localized, outline = build.localized(tab.language), build.ruleset.outline
    writer = localized.writer
    return page(
        "table/lobby.html",
        build,
        tab.language,
        problems=tab.state.problems,
        notice=notice,
        title=localized.composer.imprint("").title,
        counts=range(outline.fewest_players, outline.most_players + 1),
        bots=bot_names(build.ruleset),
        options=[
            OptionField(each, each.type is types.CONDITION, writer.heading(each), writer.passage(each).about)
            for each in build.ruleset.words_of(words.Option)
        ],
        ticket=token_hex(8),
        tab=tab,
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
    """As the form asks. It raises BadSetup, with a message in the player's language."""
    localized, outline = build.localized(language), build.ruleset.outline
    say = localized.say
    players, count, seed = (_number(name, say(f"serve.{name}"), localized) for name in _COUNTS)
    if players is None or not outline.fewest_players <= players <= outline.most_players:
        raise BadSetup(say("refusal.players", least=outline.fewest_players, most=outline.most_players))
    if count and count > players:
        raise BadSetup(say("refusal.too_many_bots"))
    bots = [request.form.get("bot", "")] * max(count or 0, 0)
    if bots and bots[0] not in bot_names(build.ruleset):
        raise BadSetup(say("refusal.no_such_bot", name=bots[0]))
    options = _options(build, localized, players)
    try:
        return save_folder.start(build, localized.language, players, seed, options, bots)
    except (BadSetup, RuleFault, OSError) as error:
        raise BadSetup(say("refusal.cannot_start", reason=error)) from error


def _options(build: Build, localized: Localized, players: int) -> dict[str, int]:
    options, say = {}, localized.say
    for option in build.ruleset.words_of(words.Option):
        heading = localized.writer.heading(option)
        value = _number(f"option.{option.name}", heading, localized)
        if players > option.most_players:
            if value is not None and value != option.default:
                raise BadSetup(f"{heading}: {say('table.too_many_players', most=option.most_players)}")
        elif option.type is types.CONDITION:
            options[option.name] = int(bool(value))  # A box that is not ticked is not sent.
        elif value is not None:
            if not option.least <= value <= option.most:
                raise BadSetup(say("refusal.range", field=heading, least=option.least, most=option.most))
            options[option.name] = value
    return options


def _saved(path: Path) -> Saved:
    saved = read_savefile(path, Problems())
    return Saved(
        path.name,
        datetime.fromtimestamp(path.stat().st_mtime),
        [Path(name).name for name in saved.named] if saved else [],
    )


def _number(name: str, label: str, localized: Localized) -> int | None:
    text = request.form.get(name, "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadSetup(localized.say("refusal.no_number", field=label, text=text)) from None
