"""Planning one turn for a fitted bot: a tree of the seat's own choices, as in `search`, but thriftier.

A line halts where the next turn begins, so no time goes on an automatic seat's reply. New branches follow the
answers that have done well before. The tree grows on a reshuffled copy, so it knows no secret.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random

from nucleum.tools.bots.judging import Judge
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Moment, Probe

_DEEPEST = 60
_WIDENING = 3
"""A node has up to so many branches for the square root of its visits."""
_FOLLOW_UP = 0.3
"""The share of its effort that goes to each choice of a turn after the first."""
_FIRST_AS_BEFORE, _LATER_AS_BEFORE = 0.85, 0.4
"""How often a node's first branch, and a later one, is the answer that has done best elsewhere."""

Answer = tuple[int, str]
"""A question, and one of its choices."""


@dataclass(eq=False)
class Node:
    game: Game
    untried: list[str] = field(default_factory=list)
    question: int = 0
    best: float = -inf
    visits: int = 0
    spent: bool = False
    """Every line from here has been tried."""
    is_final: bool = False
    """The game ends here, so `best` is no estimate."""
    children: dict[str, Node] = field(default_factory=dict)

    def ranked(self) -> list[str]:
        """The choices that have been tried, the best first."""
        return sorted(self.children, key=lambda choice: -self.children[choice].best)

    def end_of_best_line(self) -> Node:
        return self.children[self.ranked()[0]].end_of_best_line() if self.children else self


class Expert:
    def __init__(self, effort: int, until: int | None, rng: Random, judge: Judge) -> None:
        self.effort, self.until, self.rng, self.judge = effort, until, rng, judge
        self._root: Node | None = None
        self._left: Moment | None = None
        """Where the game will be, if nothing happens but the last choice."""
        self._records: dict[Answer, float] = {}
        """The best line of this turn that each has been part of."""
        self._contests, self._wins = Counter[Answer](), Counter[Answer]()
        """How often in this game each has been set against another, and has come out ahead."""

    def __call__(self, game: Game) -> str:
        root = self.tree(game)
        choice = root.ranked()[0]
        now = Probe(game).moment
        self._root, self._left = root.children[choice], now._replace(moves=now.moves + 1)
        return choice

    def tree(self, game: Game) -> Node:
        """The lines that it tries from here."""
        if root := self._continued(game):
            lines = round(self.effort * _FOLLOW_UP)
        else:
            root, lines = self._begun(game), max(1, self.effort)
        for _ in range(lines):
            if not root.spent:
                self._explore(root, 0)
        return root

    def _continued(self, game: Game) -> Node | None:
        """The tree so far, if nothing has happened since but the choice that it gave."""
        root, follows = self._root, self._left == Probe(game).moment
        if root and follows and root.children and game.choices() == root.game.choices():
            return root
        return None

    def _begun(self, game: Game) -> Node:
        self._seat, self._records = game.player or 0, {}
        twin = game.clone(reshuffle=self.rng.getrandbits(48))
        self.judge.take_stock(twin, self._seat)
        return Node(twin, game.choices(), Probe(game).question or 0)

    def _explore(self, node: Node, depth: int) -> float:
        """Follows one more line to its end, and returns its worth."""
        ranked = node.ranked()
        live = [choice for choice in ranked if not node.children[choice].spent]
        is_new = node.untried and (not live or len(ranked) < 1 + _WIDENING * sqrt(node.visits))
        if is_new:
            choice = self._fresh(node)
            node.untried.remove(choice)
            node.children[choice] = self._after(node, choice, depth)
        else:
            loads = {each: rank * node.children[each].visits for rank, each in enumerate(live, 1)}
            choice = min(live, key=lambda each: loads[each])
        child, answer = node.children[choice], (node.question, choice)
        worth = child.best if child.spent else self._explore(child, depth + 1)
        if is_new and ranked:
            leader = node.question, ranked[0]
            self._contests.update([answer, leader])
            self._wins[answer if worth > node.best else leader] += 1
        node.best, node.visits = max(node.best, worth), node.visits + 1
        node.spent = not node.untried and all(each.spent for each in node.children.values())
        self._records[answer] = max(worth, self._records.get(answer, -inf))
        return worth

    def _fresh(self, node: Node) -> str:
        answers = [(node.question, choice) for choice in node.untried]
        known = [each for each in answers if each in self._records]
        if known and self.rng.random() < (_LATER_AS_BEFORE if node.children else _FIRST_AS_BEFORE):
            return max(known, key=lambda each: self._records[each])[1]
        odds = [((self._wins[each] + 1) / (self._contests[each] + 2)) ** 2 for each in answers]
        return self.rng.choices(node.untried, odds)[0]

    def _after(self, node: Node, choice: str, depth: int) -> Node:
        try:
            game, is_halted = Probe(node.game).try_until(choice, self.until)
        except RuleFault:
            return Node(
                node.game, best=inf, spent=True, is_final=True
            )  # A fault is to be found, not avoided.
        if not is_halted and game.over:
            return Node(game, best=self.judge.result(game), spent=True, is_final=True)
        if not is_halted and game.player == self._seat and depth < _DEEPEST:
            return Node(game, game.choices(), Probe(game).question or 0)
        return Node(game, best=self.judge.worth(game), spent=True)
