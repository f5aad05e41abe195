"""A table for the companion's tests: the engine plays, and notes each question's answer as it arises."""

import random
from dataclasses import dataclass
from functools import cache
from unittest.mock import patch

from support import compiled, composer

from nucleum.analysis import meaning_of
from nucleum.analysis.demands import lookahead
from nucleum.backends.companion import companion_page
from nucleum.backends.companion import script as s
from nucleum.backends.companion.pages import Script, Turns
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.backends.python.statements import Statements
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.playing import Weighed
from nucleum_runtime.position import Position
from nucleum_runtime.sets import members

COUNTERS = ("thaler", "worker", "vp", "recharges", "reserve")


@cache
def script_of(*packs, lang="en"):
    return Script(composer(*packs, lang=lang))


@cache
def page_of(*packs, lang="en"):
    return companion_page(composer(*packs, lang=lang))


@dataclass
class Fact:
    """An `answer` to some questions, an attempt of theirs that has `failed`, a verb's `call`, or a `turn`."""

    sort: str
    ids: set[str]
    seat: int
    value: object = None
    things: frozenset[str] = frozenset()
    """The paths of those that the statement names."""


class Table:
    def __init__(self, *packs):
        self.script, self.ruleset = script_of(*packs), compiled(*packs)
        self.weave = meaning_of(self.ruleset).weave
        turns = [page for page in self.script.pages if isinstance(page, Turns)]
        parts = list(self.script.routines.library.reached(turns))
        self.questions = [part for part in parts if isinstance(part, s.Question)]
        self.narrowings = [part for part in parts if isinstance(part, s.Narrow)]
        self.identified = {part.question.id for part in parts if isinstance(part, s.Identify)}
        self.boxes = {
            question.id: question.usually for question in self.questions if question.usually is not None
        }
        self._noters = []
        with patch.object(Statements, "_statement", self._noting(Statements._statement)):
            self.program = generate(self.ruleset)
        self.paths = [None, *(thing.component.path for thing in self.program.numbering.things)]
        self.edition = edition_of(self.program)
        self.edition.rules.code.NOTE = lambda number, *values: self._noters[number](*values)

    def play(self, seed, options):
        """A whole game against someone who plays at random, as the list of what happened."""
        self.facts, self._unused = [], set()
        weigh, keep_best = self._weighing(Position.weigh), self._keeping(Position.keep_best)
        with patch.object(Position, "weigh", weigh), patch.object(Position, "keep_best", keep_best):
            game, chance = self.edition.new_game(1, seed, options), random.Random(seed)
            while not game.over:
                game.play(chance.choice(game.choices()))
        return self.facts

    # Adding notes to the generated code

    def _noting(self, write):
        def noting(writer, statement, at):
            for noter, exprs in self._notes_for(statement):
                values = [writer._code(expr, at) for expr in exprs]
                writer.out.do(f"NOTE({len(self._noters)}, {at.me}, {', '.join(values)})")
                self._noters.append(noter)
            return write(writer, statement, at)

        return noting

    def _notes_for(self, statement):
        if isinstance(statement, t.Call) and isinstance(statement.word, words.Verb):
            yield self._call(statement)
        if isinstance(statement, t.Try):
            yield self._attempt(statement)
            statement = next(iter(statement.body.statements), statement)
            if not isinstance(statement, t.Choose):
                return
        for question in self._asked_by(statement):
            if question.id in self.identified or not isinstance(statement, t.Choose):
                yield self._answer(question, statement)

    def _asked_by(self, statement):
        own = [child for child in statement.children() if not isinstance(child, t.Block)]
        nodes = {node for child in own for node in child.walk()}
        found = {}
        for question in self.questions:
            outermost = [*question.trail, question.source][0]
            if not nodes.isdisjoint(outermost.walk()):
                found[question.id, question.source.span] = question
        return list(found.values())

    def _call(self, call):
        name, counters = call.word.name, [self.ruleset.players.fields[each] for each in COUNTERS]
        if name in ("take_turn", "final_scoring"):
            seats = [t.Named(call.span, types.ANY_THING, each) for each in self.ruleset.players.components]
            exprs = [t.FieldOf(call.span, types.NUMBER, seat, field) for seat in seats for field in counters]
            return lambda me, *values: self.facts.append(Fact("turn", {name}, me, values)), exprs
        sets = [expr for expr in call.args.values() if expr.type.shape is types.Shape.SET]
        return lambda me, *values: self.facts.append(Fact("call", {name}, me, all(values))), sets

    def _attempt(self, attempt):
        first = next(iter(attempt.body.statements), None)
        subjects = [first.effect.subject] if isinstance(first, t.Resolve) else []

        def note(me, is_possible, *subject):
            if not is_possible:
                body = attempt.body
                if subject:
                    component = self.program.numbering.things[subject[0] - 1].component
                    body = component.values[first.effect.field.name]
                self.facts.append(Fact("failed", self._demands(body), me))

        return note, [t.Can(attempt.span, types.CONDITION, attempt.body), *subjects]

    @cache  # noqa: B019
    def _demands(self, block):
        ids = set()
        for statement in lookahead(block.statements):
            if isinstance(statement, t.Require | t.Choose):
                ids |= {question.id for question in self._asked_by(statement)} - self.identified
                ids |= {
                    each.preferences[0].id
                    for each in self.narrowings
                    if each.question.id in ids and each.preferences
                }
            elif isinstance(statement, t.Call):
                ids |= self._demands(self.weave.callee(statement).body)
            elif isinstance(statement, t.If):
                ids |= self._demands(statement.then) | self._demands(statement.otherwise)
        return ids

    def _answer(self, question, statement):
        expr = question.source
        for use in reversed(question.trail):
            part = words.Function(use.word.entry, use.word.params, expr.type)
            part.body = expr
            expr = t.Use(use.span, expr.type, part, use.args)
        if isinstance(statement, t.As):
            expr = statement.player
        if isinstance(statement, t.Resolve):
            expr = statement.effect.subject
        named = [node for node in expr.walk() if isinstance(node, t.Local) and node.var.name != "it"]
        named = [node for node in named if node.type.shape is types.Shape.THING]
        reached = _reached(getattr(statement, "condition", expr), question.source)

        def note(me, is_reached, value, *things):
            if isinstance(statement, t.Choose):
                value = {self.paths[thing] for thing in members(value)}
                earlier, self._unused = self._unused, value
                if value < earlier and len(earlier - value) == 1:
                    return  # What is left of the last answer.
            elif isinstance(statement, t.As):
                me, things = value, (*things, value)
            elif isinstance(statement, t.Resolve):
                acts = (
                    value
                    and self.program.numbering.things[value - 1].component
                    in self.weave.of_field[statement.effect.field]
                )
                value = {self.paths[value]} if acts else set()
            if is_reached:
                self.facts.append(
                    Fact("answer", {question.id}, me, value, frozenset(self.paths[n] for n in things))
                )

        return note, [reached, expr, *named]

    # Priorities

    def _weighing(self, weigh):
        def weighing(position, what, player, options):
            priority = self.program.happenings[what].priority
            ids = set()
            for each in self.narrowings:
                if each.preferences and each.preferences[0].id.startswith(f"{priority.path}."):
                    ids |= (
                        {each.question.id, each.preferences[0].id}
                        if len(options) == 1
                        else {each.question.id}
                    )
            self.facts.append(Fact("answer", ids - self.boxes.keys(), player, len(options)))
            return weigh(position, what, player, options)

        return weighing

    def _keeping(self, keep_best):
        def keeping(position, what, player, options, merits):
            kept, weighed = keep_best(position, what, player, options, merits), self.program.happenings[what]
            assert isinstance(weighed, Weighed)
            self.facts.append(
                Fact("answer", {f"{weighed.priority.path}.{weighed.preference}"}, player, len(kept))
            )
            return kept

        return keeping


def _reached(condition, part):
    """The condition under which working out `condition` comes to `part`."""
    at = condition.span
    if (
        isinstance(condition, t.Binary)
        and condition.operator in ("and", "or")
        and part in condition.right.walk()
    ):
        left = condition.left if condition.operator == "and" else t.Not(at, types.CONDITION, condition.left)
        return t.Binary(at, types.CONDITION, "and", left, _reached(condition.right, part))
    return t.Literal(at, types.CONDITION, True)
