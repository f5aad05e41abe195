"""The clauses that a plan is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal as OneOf

from nucleum.model import tree as t
from nucleum.model import words


@dataclass
class Plain:
    """A statement that holds no other."""

    statement: t.Statement


@dataclass
class Handover:
    """Things change hands, and perhaps their place too."""

    verb: OneOf["take", "give_up", "give", "put"]
    things: t.Expr
    place: t.Expr | None = None
    recipient: t.Expr | None = None
    any_one: bool = False
    """The player picks one of the things."""


@dataclass
class Payment:
    """One player pays another."""

    amounts: list[t.Amount]
    recipient: t.Expr


@dataclass
class Theft:
    """The player takes so much from another, or as much as that one has."""

    amount: t.Amount
    victim: t.Expr


@dataclass
class Case:
    condition: t.Expr
    body: list[Clause]
    otherwise: list[Clause] = field(default_factory=list)


@dataclass
class Offer:
    body: list[Clause]


@dataclass
class Attempt:
    body: list[Clause]
    otherwise: list[Clause]


@dataclass
class Alternatives:
    branches: list[list[Clause]]


@dataclass
class Each:
    var: t.Var
    among: t.Expr
    order: t.Expr | None
    body: list[Clause]
    in_turn: t.Direction | None = None


@dataclass
class Repeated:
    times: t.Expr
    body: list[Clause]


@dataclass
class AsLongAs:
    condition: t.Expr
    body: list[Clause]


@dataclass
class By:
    """Somebody else acts: one player, or with `each` every one of a set."""

    players: t.Expr
    body: list[Clause]
    each: t.Var | None = None
    in_turn: t.Direction | None = None


@dataclass
class Instead:
    """The players that a noun singles out do one thing, and all others another."""

    subject: str
    body: list[Clause]
    otherwise: list[Clause]


@dataclass
class Limited:
    """Done once at most between one `period` and the next; with none, once a game."""

    period: words.Word | None
    body: list[Clause]


Governing = Case | Offer | Attempt | Each | Repeated | AsLongAs | By | Instead | Limited
Clause = Plain | Handover | Payment | Theft | Alternatives | Governing


@dataclass
class Plan:
    clauses: list[Clause]
    pronouns: frozenset[t.Local]
    """The mentions that may be just "it" or "there"."""


def outlined(block: t.Block) -> list[Clause]:
    return [_clause(statement) for statement in block.statements]


def _clause(statement: t.Statement) -> Clause:
    match statement:
        case t.If():
            return Case(statement.condition, outlined(statement.then), outlined(statement.otherwise))
        case t.May():
            return Offer(outlined(statement.body))
        case t.Try():
            return Attempt(outlined(statement.body), outlined(statement.otherwise))
        case t.Either():
            return Alternatives([outlined(branch) for branch in statement.branches.values()])
        case t.ForEach():
            order = None if statement.in_turn else statement.order
            return Each(statement.var, statement.among, order, outlined(statement.body), statement.in_turn)
        case t.Repeat():
            return Repeated(statement.times, outlined(statement.body))
        case t.While():
            return AsLongAs(statement.condition, outlined(statement.body))
        case t.As():
            return By(statement.player, outlined(statement.body))
    return Plain(statement)


def bodies(clause: Clause) -> list[list[Clause]]:
    if isinstance(clause, Case | Attempt | Instead):
        return [clause.body, clause.otherwise]
    if isinstance(clause, Alternatives):
        return clause.branches
    return [clause.body] if isinstance(clause, Governing) else []


def has_a_condition(clauses: list[Clause]) -> bool:
    """Whether an "otherwise" after them could seem to answer one of their own."""
    return any(
        not isinstance(clause, By | Each | Repeated) or has_a_condition(clause.body)
        for clause in clauses
        if isinstance(clause, Governing | Alternatives)
    )


def own_trees(clause: Clause) -> list[t.Tree]:
    """What it says itself, apart from its bodies."""
    if isinstance(clause, Payment):
        return [*clause.amounts, clause.recipient]
    return [value for value in vars(clause).values() if isinstance(value, t.Tree)]


def all_trees(clauses: list[Clause]) -> Iterator[t.Tree]:
    for clause in clauses:
        yield from own_trees(clause)
        for body in bodies(clause):
            yield from all_trees(body)


def in_each_body(clauses: list[Clause], rule: Callable[[list[Clause]], list[Clause]]) -> list[Clause]:
    """Inner bodies come first."""

    def rewritten(clause: Clause) -> Clause:
        inner = [in_each_body(body, rule) for body in bodies(clause)]
        if isinstance(clause, Case | Attempt | Instead):
            return replace(clause, body=inner[0], otherwise=inner[1])
        if isinstance(clause, Alternatives):
            return Alternatives(inner)
        return replace(clause, body=inner[0]) if isinstance(clause, Governing) else clause

    return rule([rewritten(clause) for clause in clauses])
