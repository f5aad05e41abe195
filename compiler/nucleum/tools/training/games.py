"""Playing one game of a training, and measuring it turn by turn. This is all that a worker runs."""

import json
import threading
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from nucleum.backends.editions import edition_of
from nucleum.backends.python import Program, generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import from_sources
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.bots import new_bot
from nucleum.tools.study.arena import MOST_CHOICES, Setting
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Edition, Game
from nucleum_runtime.probe import Probe

MEASURER = "measurer"
"""A bot that never plays. Its terms are all the candidates."""
_WHIMS = 0.025
"""The share of choices that are made at random, or a bot would never try what it takes to be worthless."""


@dataclass
class Played:
    before: NDArray[np.int64]
    """By turn, seat and candidate, as that turn begins. The last, and automatic seats', are left out."""
    after: NDArray[np.int64]
    """The same, as it ends."""
    movers: NDArray[np.int64]
    """Whose turn each is."""
    scores: NDArray[np.int64]
    choices: NDArray[np.int64]
    """How many were made."""


def play(setting: Setting, seed: int) -> Played | str:
    """Or else what went wrong. Where nothing marks a turn, each choice is one."""
    program, edition = _built(setting.sources, threading.get_ident())
    bots = [new_bot(name, program, f"{seed}/{seat}") for seat, name in enumerate(setting.bots)]
    turn = program.number_of(program.ruleset.study.bots[setting.bots[0]].until)

    def measured(game: Game) -> list[list[int]]:
        return [Probe(game).value(program.fitted[MEASURER, "terms"], seat) for seat in range(game.seats)]

    before: list[list[list[int]]] = []
    after: list[list[list[int]]] = []
    movers: list[int | None] = []
    luck = Random(seed)
    try:
        game = edition.new_game(setting.players, seed, dict(setting.options))
        mover, start = game.player, measured(game)
        for made in range(MOST_CHOICES):
            if game.player is None:
                return Played(
                    *(np.array(each, np.int64) for each in (before, after, movers, game.scores(), made))
                )
            choice = luck.choice(game.choices()) if luck.random() < _WHIMS else bots[game.player](game)
            tried, is_through = Probe(game).try_until(choice, turn)
            game.play(choice)
            if is_through or (turn is None and not game.over):
                before.append(start)
                after.append(measured(tried))
                movers.append(mover)
                mover, start = game.player, after[-1] if game.seats == game.players else measured(game)
    except RuleFault as fault:
        return str(fault)
    return f"it has not ended after {MOST_CHOICES:,} choices"


@lru_cache(maxsize=4)
def _built(sources: str, thread: int) -> tuple[Program, Edition]:
    problems = Problems()
    compilation = compile_unreviewed(from_sources(json.loads(sources), problems), problems)
    assert compilation, "this worker has another release of Nucleum Rules"
    program = generate(compilation.ruleset)
    return program, edition_of(program)
