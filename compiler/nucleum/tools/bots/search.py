"""Planning one turn: a tree of the seat's own choices, each line judged by the packs' evaluation.

The tree grows on a copy whose hidden things and future chance are drawn anew, so it knows no secret.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random

from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Moment, Probe

_DEEPEST = 60
_HABIT = 0.7
"""How often a new branch is the one that has done best elsewhere in the tree, rather than any."""


@dataclass(eq=False)
class _Node:
    game: Game
    untried: list[str]
    """Empty where the line ends."""
    best: float = -inf
    visits: int = 0
    spent: bool = False
    """Every line from here has been tried."""
    children: dict[str, _Node] = field(default_factory=dict)


class Search:
    def __init__(self, effort: int, until: int | None, rng: Random) -> None:
        self.effort, self.until, self.rng = effort, until, rng
        self._root: _Node | None = None
        self._left: Moment | None = None
        """Where the game will be, if nothing happens but the last choice."""
        self._records: dict[tuple[int, str], float] = {}
        """For each answer to each question, the best line that it has been part of."""

    def __call__(self, game: Game) -> str:
        root = self._continued(game) or self._begun(game)
        for _ in range(self.effort):
            if not root.spent:
                self._explore(root, 0)
        choice = max(root.children, key=lambda each: root.children[each].best)
        now = Probe(game).moment
        self._root, self._left = root.children[choice], now._replace(moves=now.moves + 1)
        return choice

    def _continued(self, game: Game) -> _Node | None:
        """The tree so far, if nothing has happened since but the choice that it gave."""
        root, follows = self._root, self._left == Probe(game).moment
        if root and follows and (root.untried or root.children) and game.choices() == root.game.choices():
            return root
        return None

    def _begun(self, game: Game) -> _Node:
        self._seat, self._records = game.player or 0, {}
        return _Node(game.clone(reshuffle=self.rng.getrandbits(48)), game.choices())

    def _explore(self, node: _Node, depth: int) -> float:
        """Follows one more line to its end, and returns its worth."""
        question = Probe(node.game).question or 0
        live = [choice for choice, child in node.children.items() if not child.spent]
        if node.untried and (not live or len(node.children) < 1 + 2 * sqrt(node.visits)):
            choice = self._fresh(question, node.untried)
            node.untried.remove(choice)
            node.children[choice] = self._after(node, choice, depth)
        else:
            choice = self._promising(node, live)
        child = node.children[choice]
        worth = child.best if child.spent else self._explore(child, depth + 1)
        node.best, node.visits = max(node.best, worth), node.visits + 1
        node.spent = not node.untried and all(each.spent for each in node.children.values())
        self._records[question, choice] = max(worth, self._records.get((question, choice), -inf))
        return worth

    def _fresh(self, question: int, untried: list[str]) -> str:
        if self.rng.random() < _HABIT:
            known = [each for each in untried if (question, each) in self._records]
            if known:
                return max(known, key=lambda each: self._records[question, each])
        return self.rng.choice(untried)

    def _promising(self, node: _Node, live: list[str]) -> str:
        """Visits are shared out by rank, so the evaluation's scale does not matter."""
        ranked = sorted(live, key=lambda each: -node.children[each].best)
        load = {choice: rank * node.children[choice].visits for rank, choice in enumerate(ranked, 1)}
        return min(ranked, key=lambda choice: load[choice])

    def _after(self, node: _Node, choice: str, depth: int) -> _Node:
        game = node.game.clone()
        try:
            game.play(choice)
        except RuleFault:
            return _Node(game, [], inf, spent=True)  # A faulty rule is to be found, not avoided.
        probe = Probe(game)
        is_next_turn = any(each.what == self.until for each in probe.happened_since_cloned())
        if game.player == self._seat and depth < _DEEPEST and not is_next_turn:
            return _Node(game, game.choices())
        return _Node(game, [], probe.worth(self._seat), spent=True)
