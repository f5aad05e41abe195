"""Players for any rule set. What they want is declared in the packs."""

from random import Random
from typing import Protocol

from nucleum.backends.python import Program
from nucleum.model import Ruleset
from nucleum.tools.bots.expert import Expert
from nucleum.tools.bots.judging import Judge
from nucleum.tools.bots.search import Search
from nucleum_runtime.game import Game

RANDOM = "random"
EXPERT = "expert"


class Bot(Protocol):
    def __call__(self, game: Game) -> str: ...


def bot_names(ruleset: Ruleset) -> list[str]:
    """The default comes first: of those that need no training, the one that tries hardest."""
    bots = ruleset.study.bots
    names = bots.keys() - {RANDOM}
    return [*sorted(names, key=lambda name: (bool(bots[name].fit), -bots[name].effort, name)), RANDOM]


def new_bot(name: str, program: Program, seed: str) -> Bot:
    """It is for one seat of one game."""
    rng = Random(seed)
    if name == RANDOM:
        return lambda game: rng.choice(game.choices())
    bot = program.ruleset.study.bots[name]
    until = program.number_of(bot.until)
    return Expert(bot.effort, until, rng, Judge(name, program)) if bot.fit else Search(bot.effort, until, rng)
