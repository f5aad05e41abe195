"""Decides which mentions may be "it" or "there".

A reader keeps one thing in mind: the topic. It is what was last chosen, or last named in full, and it lapses
after a clause that does not mention it. Only the topic may be a pronoun.
"""

from nucleum.backends.text.planning.clauses import By, Case, Clause, Each, Plain, bodies, own_trees
from nucleum.model import tree as t
from nucleum.model.types import Shape


def choose_references(clauses: list[Clause], topic: t.Var | None) -> frozenset[t.Local]:
    reader = _Reader(topic)
    reader.read(clauses)
    return frozenset(reader.pronouns)


def pronouns_in(expr: t.Expr, topic: t.Var | None) -> frozenset[t.Local]:
    reader = _Reader(topic)
    reader.hear(expr)
    return frozenset(reader.pronouns)


class _Reader:
    def __init__(self, topic: t.Var | None) -> None:
        self.topic = topic
        self.pronouns: set[t.Local] = set()
        self.mentioned: set[t.Var] = set()
        """In the present clause."""

    def read(self, clauses: list[Clause]) -> None:
        for clause in clauses:
            self.mentioned = set()
            for tree in own_trees(clause):
                self.hear(tree)
            match clause:
                case Plain(t.Choose(var=var) | t.Draw(var=var) | t.Let(var=var)) | Each(var=var):
                    self.topic = var if var.type.shape is Shape.THING else None
                case By():
                    self.topic = None
                case _ if self.topic not in self.mentioned and (
                    isinstance(clause, Case) or not bodies(clause)
                ):
                    self.topic = None
            self._branches(clause)

    def _branches(self, clause: Clause) -> None:
        if inner := [body for body in bodies(clause) if body]:
            self.read(inner[0])
            for body in inner[1:]:
                self.topic = None
                self.read(body)
            self.topic = None

    def hear(self, tree: t.Tree) -> None:
        match tree:
            case t.Local(var=var) if var.type.shape is Shape.THING:
                if var is self.topic:
                    self.pronouns.add(tree)
                # Of two things in one clause, neither is the topic.
                self.topic = var if self.mentioned <= {var} else None
                self.mentioned.add(var)
            case (
                t.Where(things=things, it=it, condition=inner)
                | t.Builtin(args=[things, inner], it=t.Var() as it)
            ):
                self.hear(things)
                outer, self.topic, self.mentioned = self.mentioned, it, set()
                self.hear(inner)
                self.topic, self.mentioned = None, outer | {it}
            case _:
                for child in tree.children():
                    self.hear(child)
                # Another single thing has been named, which "it" could mean as well.
                if isinstance(tree, t.FieldOf | t.Enclosing | t.Special | t.Use) and _is_rival(tree):
                    self.topic = None


def _is_rival(expr: t.FieldOf | t.Enclosing | t.Special | t.Use) -> bool:
    return expr.name == "this" if isinstance(expr, t.Special) else expr.type.shape is Shape.THING
