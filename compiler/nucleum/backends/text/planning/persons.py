"""Says who acts: "each player gains", and not "for each player, as that player, gain"."""

from dataclasses import replace

from nucleum.backends.text.planning.clauses import By, Case, Clause, Each, Instead, in_each_body
from nucleum.backends.text.planning.measures import for_player, measure_of
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.standings import lead_in
from nucleum.backends.text.planning.trees import is_local, is_me, local, uses
from nucleum.model import tree as t
from nucleum.model import words


def name_subjects(clauses: list[Clause], situation: Situation) -> list[Clause]:
    if not situation.vocabulary.knows("third"):
        return clauses
    return in_each_body(clauses, lambda body: [new for old in body for new in _named(old, situation)])


def _named(clause: Clause, situation: Situation) -> list[Clause]:
    match clause:
        case By(each=None) if is_me(clause.players):
            return clause.body
        case Each(order=None, body=[By(each=None) as turn]) if is_local(turn.players, clause.var):
            return [
                replace(_each_who(clause.var, clause.among, turn.body, situation), in_turn=clause.in_turn)
            ]
        case Case(condition=t.Use(word=word)) if subject := situation.vocabulary.subject_of(word):
            return [Instead(subject, clause.body, clause.otherwise)]
        case Case(condition=t.Not(operand=t.Use(word=word))) if subject := situation.vocabulary.subject_of(
            word
        ):
            return [Instead(subject, clause.otherwise, clause.body)]
    return [clause]


def _each_who(var: t.Var, players: t.Expr, body: list[Clause], situation: Situation) -> By:
    """A condition on the player goes into the subject: "each player who has no Mine"."""
    match body:
        case [Case(condition=t.Not(operand=t.Binary(operator="is") as test), otherwise=[]) as case] if is_me(
            test.left
        ):
            return By(t.Binary(players.span, players.type, "except", players, test.right), case.body, var)
        case [Case(otherwise=[]) as case] if is_about_me(case.condition, situation) and not uses(
            var, case.condition
        ):
            it = t.Var("it", var.type)
            theirs = for_player(local(players, it), case.condition)
            return By(t.Where(players.span, players.type, players, it, theirs), case.body, var)
    return By(players, body, var)


def is_about_me(condition: t.Expr, situation: Situation) -> bool:
    """Whether it says what the player has."""
    match condition:
        case t.Builtin(name="any" | "none", args=[things]):
            return are_mine(things)
        case _ if lead_in(condition, situation.ruleset) and situation.vocabulary.knows("lead.highest"):
            return True
        case t.Binary(operator="<" | "<=" | ">" | ">=" | "is"):
            match measure_of(condition.left, situation.ruleset):
                case None, t.Use(word=words.Resource()):
                    return True
                case None, t.Builtin(name="count", args=[things]):
                    return are_mine(things)
    return False


def are_mine(things: t.Expr) -> bool:
    match things:
        case t.Selector():
            return "my" in things.adjectives
        case t.Where(things=head) | t.Binary(operator="in" | "holding" | "except", left=head):
            return are_mine(head)
    return False
