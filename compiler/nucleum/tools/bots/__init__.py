"""Players for any rule set. What they want is declared in the packs."""

from random import Random
from typing import Protocol

from nucleum.backends.python import Program
from nucleum.model import Ruleset
from nucleum.tools.bots.search import Search
from nucleum_runtime.game import Game

RANDOM = "random"


class Bot(Protocol):
    def __call__(self, game: Game) -> str: ...


def bot_names(ruleset: Ruleset) -> list[str]:
    """The one that tries hardest comes first."""
    bots = ruleset.study.bots
    return [*sorted(bots.keys() - {RANDOM}, key=lambda name: (-bots[name].effort, name)), RANDOM]


def new_bot(name: str, program: Program, seed: str) -> Bot:
    """It is for one seat of one game."""
    rng = Random(seed)
    if name == RANDOM:
        return lambda game: rng.choice(game.choices())
    bot = program.ruleset.study.bots[name]
    return Search(bot.effort, program.number_of(bot.until), rng)
