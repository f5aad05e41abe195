"""Playing one game of a study. This is all that a worker runs."""

import json
import threading
from dataclasses import dataclass, field
from functools import lru_cache

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import from_sources
from nucleum.pipeline import compile_packs
from nucleum.tools.bots import new_bot
from nucleum.tools.study.ledger import Ledger
from nucleum.tools.study.observing import Key, Observer
from nucleum_runtime import saves
from nucleum_runtime.errors import RuleFault

MOST_CHOICES = 20_000


@dataclass(frozen=True)
class Setting:
    """It carries its packs' text, so a worker needs none of the author's files."""

    sources: str
    """As JSON."""
    players: int
    options: tuple[tuple[str, int], ...]
    bots: tuple[str, ...]
    """One for each player."""


@dataclass
class Outcome:
    seed: int
    save: str
    figures: dict[Key, float] = field(default_factory=dict)
    fault: str = ""
    ledger: Ledger | None = None


def play(setting: Setting, seed: int) -> Outcome:
    observer = _observer(setting.sources, threading.get_ident())
    edition, options = observer.edition, dict(setting.options)
    bots = [new_bot(name, observer.program, f"{seed}/{seat}") for seat, name in enumerate(setting.bots)]
    choices: list[saves.Move] = []

    def outcome() -> Outcome:
        return Outcome(seed, saves.write(edition.rules, saves.Save(setting.players, seed, options, choices)))

    try:
        game = edition.new_game(setting.players, seed, options)
        while (seat := game.player) is not None and len(choices) < MOST_CHOICES:
            game.play(choice := bots[seat](game))
            choices.append(choice)
        result = outcome()
        if game.over:
            result.figures = observer.figures(result.save, setting.bots)
            result.ledger = observer.bookkeeper.ledger(result.save)
        else:
            result.fault = f"it has not ended after {MOST_CHOICES:,} choices"
    except RuleFault as fault:
        result = outcome()
        result.fault = f"after {len(choices)} choices, {fault}"
    return result


@lru_cache(maxsize=8)
def _observer(sources: str, thread: int) -> Observer:
    """Each thread has its own, since what it watches is noted in its module."""
    problems = Problems()
    ruleset = compile_packs(from_sources(json.loads(sources), problems), problems)
    assert ruleset, "this worker has another release of Nucleum Rules"
    return Observer(ruleset)
