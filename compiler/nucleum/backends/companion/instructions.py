"""From woven statements to instructions.

A change to kept state is carried out, and any other change is told. A condition is asked only if something
that the page must do depends on it; otherwise the whole statement is the player's, and is told.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from nucleum.analysis import Meaning
from nucleum.analysis.transfers import conversions
from nucleum.backends.companion import formulas as f
from nucleum.backends.companion import script as s
from nucleum.backends.companion.asking import Asking
from nucleum.backends.companion.choices import Choices
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.routines import Routines
from nucleum.backends.companion.scope import Scope, Telling
from nucleum.backends.companion.script import NOTHING, Instruction
from nucleum.backends.pictures.strips import Strips
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.companion import CompanionPage, Role
from nucleum.model.types import Shape

Made = list[Instruction]


class Instructions:
    def __init__(self, meaning: Meaning, asking: Asking, strips: Strips) -> None:
        self.weave, self.asking = meaning.weave, asking
        self.known, self.wording, self.sites = asking.known, asking.wording, asking.wording.sites
        self.routines = Routines(meaning, asking, self.sequence)
        self.choices = Choices(self.routines, strips)

    def sequence(self, statements: Sequence[t.Statement], at: Scope, within: t.Block) -> tuple[Made, Scope]:
        """Returns the names that they leave too. Later statements of `within` may use those."""
        made: Made = []
        for statement in statements:
            made += self._reminders(statement, at)
            if isinstance(statement, t.Let):
                more, at = self._let(statement, at)
            elif isinstance(statement, t.Draw):
                more, at = self._draw(statement, at)
            elif isinstance(statement, t.Choose):
                more, at = self.choices.choose(statement, at, within)
            else:
                more = self._statement(statement, at)
            made += more
        return made, at

    def _block(self, block: t.Block, at: Scope) -> Made:
        return self.routines.block(block, at)

    def _reminders(self, statement: t.Statement, at: Scope) -> Made:
        """Prose leaves variants out, so a variant that is on is told where a rule reads it."""
        own = (child for child in statement.children() if not isinstance(child, t.Block))
        used = (node.word for child in own for node in child.walk() if isinstance(node, t.Use))
        made: Made = []
        for word in dict.fromkeys(used):
            if isinstance(word, words.Option) and word.type is types.CONDITION:
                about = self.wording.written(word.entry, "about", None, at)
                made += [s.If(("option", word.name), [s.Tell(about)], [])] if about else []
        return made

    def _let(self, let: t.Let, at: Scope) -> tuple[Made, Scope]:
        value = self.asking.value(let.value, self.sites.get(let), at)
        if not isinstance(value, tuple) or f.starts_with(value, "thing"):
            return [], at.naming(let.var, value)
        name, is_asked = self.known.fresh(let.var), self.known(let.value, at) is None
        return [s.Let(name, value)], at.naming(let.var, ("local", name), is_asked)

    def _draw(self, draw: t.Draw, at: Scope) -> tuple[Made, Scope]:
        """The page rolls for numbers. Things are drawn by hand."""
        faces = self.known(draw.among, at)
        if faces is None or draw.var.type is not types.NUMBER or not at.may_ask:
            return self.routines.told(draw, at), at.naming(draw.var, None)
        name = self.known.fresh(draw.var)
        return [s.Roll(name, faces)], at.naming(draw.var, ("local", name))

    def _statement(self, statement: t.Statement, at: Scope) -> Made:
        site = self.sites.get(statement)
        match statement:
            case t.Transfer():
                return self._transfer(statement, at)
            case t.Assign():
                return self._assign(statement, at)
            case t.Move():
                return self.routines.told(statement, at)
            case t.Call():
                return self._call(statement, at)
            case t.Resolve():
                return self.choices.resolve(statement, at)
            case t.Require():
                if not at.may_ask and self.known(statement.condition, at) is None:
                    return []
                condition = self.asking.condition(statement.condition, site, at, usually=True)
                return [] if condition is True else [s.Require(condition)]
            case t.If():
                return self._if(statement, at)
            case t.Try():
                return self._first_possible(statement, [statement.body], statement.otherwise, at)
            case t.Either():
                return self._decision(statement, list(statement.branches.values()), at)
            case t.May():
                return self._decision(statement, [statement.body, t.Block(statement.span, [])], at)
            case t.ForEach():
                return self._for_each(statement, at)
            case t.Repeat():
                return self._repeat(statement, at)
            case t.While():
                return self._while(statement, at)
            case t.As():
                return self._as(statement, at)
            case t.Record() | t.Fail() | t.Let() | t.Draw() | t.Choose():
                return []
            case _:
                assert_never(statement)

    def _call(self, call: t.Call, at: Scope) -> Made:
        """A verb with a phrase of its own is told by it, unless the page has a part in it."""
        if at.role is Role.TURNS and (page := self._page_that_scores(call.word)):
            return [s.Finish(page.entry.id)]
        made = self.routines.call(self.weave.callee(call), call.args, self.sites.get(call), at)
        if at.telling is not Telling.BY_ITSELF or not self.wording.has_phrase(call.word):
            return made
        is_walked = any(
            isinstance(part, s.Require | s.Narrow) for part in self.routines.library.reached(made)
        )
        if is_walked or self.routines.concerns_the_page([made], at):
            return made
        return self.routines.left(call, [made], at)

    def _page_that_scores(self, word: words.Word) -> CompanionPage | None:
        """The scoring page that does nothing but call this verb, if there is one."""
        for page in self.known.ruleset.companion:
            match page.role, page.body:
                case Role.SCORING, t.Block(statements=[t.Call() as only]) if only.word is word:
                    return page
        return None

    # State

    def _transfer(self, transfer: t.Transfer, at: Scope) -> Made:
        """All the amounts are worked out before any changes hands."""
        amounts: Made = []
        changes: Made = []
        for amount in transfer.amounts:
            held = self._held(amount.resource, at)
            lower = self.known(amount.total, at)
            value = lower if held is None else self.asking.value(amount.total, self.sites.get(amount), at)
            if held is None or value is None:
                told = self.routines.told(replace(transfer, amounts=[amount]), at)
                is_any = f.apply(">", lower, 0)
                changes += told if is_any is None else guarded(is_any, told)
                continue
            routine = self.weave.of_transfer[transfer.verb, amount.resource]
            name = self.known.fresh(routine.params[0])
            amounts.append(s.Let(name, value))
            if transfer.verb == "pay":
                changes.append(s.Require(("<=", ("local", name), self._means(amount.resource, at))))
            changes += self.routines.call_with(routine, {routine.params[0]: ("local", name)}, at)
        return amounts + changes

    def _held(self, resource: words.Resource, at: Scope) -> Maybe:
        return self.known(self.weave.held(resource), at)

    def _means(self, resource: words.Resource, at: Scope) -> s.Formula:
        """How much of it can be paid from the counters, converting others."""
        total: s.Formula = 0
        for each in conversions(resource):
            total = ("+", total, self._held(each, at) or 0)
        return total

    def _assign(self, assign: t.Assign, at: Scope) -> Made:
        target = assign.target
        if isinstance(target, t.Attribute):
            return self.routines.told(assign, at)
        state = target.word if isinstance(target, t.Use) else target.field
        holder = NOTHING if isinstance(target, t.Use) else self.known(target.subject, at)
        if holder is None or not self.known.keeps(state, holder, at):
            return self.routines.told(assign, at)
        if state.type.shape is Shape.THING:
            # All that is remembered of a thing is whether there is one.
            return [s.Keep(state.name, holder, self.known(assign.value, at) != NOTHING, adds=False)]
        value = self.asking.value(assign.value, self.sites.get(assign), at)
        return (
            self.routines.told(assign, at)
            if value is None
            else [s.Keep(state.name, holder, value, assign.adds)]
        )

    # Control

    def _is_the_players(self, at: Scope, *bodies: Made) -> bool:
        return not at.may_ask or not self.routines.concerns_the_page(bodies, at)

    def _if(self, branch: t.If, at: Scope) -> Made:
        condition = self.known(branch.condition, at)
        if isinstance(condition, bool):
            return self._block(branch.then if condition else branch.otherwise, at)
        then, otherwise = self._block(branch.then, at), self._block(branch.otherwise, at)
        if condition is None:
            demands = any(isinstance(part, s.Require) for part in [*then, *otherwise])
            if self._is_the_players(at, then, otherwise) and not (demands and at.may_ask):
                return guarded(self._necessary(branch, at), self.routines.left(branch, [then, otherwise], at))
            condition = self.asking.condition(branch.condition, self.sites.get(branch), at)
        return [s.If(condition, then, otherwise)] if then or otherwise else []

    def _necessary(self, branch: t.If, at: Scope) -> s.Formula:
        """What the page knows must hold for the statement to do anything."""
        known: Maybe = True
        pending = [] if branch.otherwise.statements else [branch.condition]
        while pending:
            part = pending.pop()
            if isinstance(part, t.Binary) and part.operator == "and":
                pending += [part.left, part.right]
            elif (formula := self.known(part, at)) is not None:
                known = f.both(known, formula)
        assert known is not None
        return known

    def _first_possible(self, whole: t.Statement, bodies: list[t.Block], last: t.Block, at: Scope) -> Made:
        """A checklist asks nothing, so there the table's demands count as met."""
        attempts, made = [self._block(body, at) for body in bodies], self._block(last, at)
        if not self.routines.concerns_the_page([*attempts, made], at):
            return self.routines.left(whole, [*attempts, made], at)
        for attempt in reversed(attempts):
            made = [s.Try(attempt, made)]
        return made

    def _decision(self, decision: t.Either | t.May, branches: list[t.Block], at: Scope) -> Made:
        """An automatic seat takes the first option that it can."""
        if at.is_automatic:
            return self._first_possible(decision, branches[:-1], branches[-1], at)
        bodies = [self._block(branch, at) for branch in branches]
        if self._is_the_players(at, *bodies):
            return self.routines.left(decision, bodies, at)
        options = [
            s.Option([self.wording.caption(branch)], body)
            for branch, body in zip(branches, bodies, strict=True)
        ]
        me = t.Special(decision.span, types.ANY_THING, "me")
        prompt = [self.wording.grammar.say("choose_option")]
        return [s.Branch(self.asking.question(me, self.sites.get(decision), at, lambda: [*prompt]), options)]

    def _for_each(self, loop: t.ForEach, at: Scope) -> Made:
        among = self.known(loop.among, at)
        if self.known.component(among):
            return self._block(loop.body, at.naming(loop.var, among))
        if among == s.EMPTY:
            return []
        if among is not None:
            name = self.known.fresh(loop.var)
            inner = at.naming(loop.var, ("local", name))
            order = self.known(loop.order, inner) if loop.order else 0
            body = self._block(loop.body, inner)
            return [s.ForEach(name, among, order or 0, body)] if body else []
        count = t.Builtin(loop.among.span, types.NUMBER, "count", [loop.among])
        return self._times(loop, count, self._block(loop.body, at.naming(loop.var, None)), at)

    def _repeat(self, loop: t.Repeat, at: Scope) -> Made:
        return self._times(loop, loop.times, self._block(loop.body, at), at)

    def _times(self, loop: t.Statement, times: t.Expr, body: Made, at: Scope) -> Made:
        if self.known(times, at) is None and self._is_the_players(at, body):
            if not self.routines.counters_changed([body]):
                return self.routines.left(loop, [body], at)
            question = self.asking.question(
                times, self.sites.get(loop), at, lambda: self.wording.label(times, at)
            )
            return [*self.routines.told(loop, at), s.Tally(question, body)]
        rounds = ("to", 1, self.asking.value(times, self.sites.get(loop), at))
        return [s.ForEach(self.known.fresh(t.Var("time", types.NUMBER)), rounds, 0, body)] if body else []

    def _while(self, loop: t.While, at: Scope) -> Made:
        body = self._block(loop.body, at)
        if self._is_the_players(at, body):
            return self.routines.left(loop, [body], at)
        return [s.While(self.asking.condition(loop.condition, self.sites.get(loop), at), body)]

    def _as(self, acting: t.As, at: Scope) -> Made:
        automatic = self._block(acting.body, replace(at, is_automatic=True))
        as_person = replace(at, is_automatic=False)
        if at.role is Role.TURNS:
            # People play by the rulebook, and need only be reminded.
            person = [told for each in acting.body.statements for told in self.routines.told(each, as_person)]
        else:
            person = self._block(acting.body, as_person)
        if (player := self.known(acting.player, at)) is not None:
            return [s.As(player, automatic, person)] if automatic or person else []
        if self._is_the_players(at, automatic, person):
            return self.routines.left(acting, [automatic, person], at)
        return self._as_whoever(acting, automatic, person, at)

    def _as_whoever(self, acting: t.As, automatic: Made, person: Made, at: Scope) -> Made:
        """Only the table shows who acts, so it is asked of each seat for which that matters."""
        me = t.Special(acting.span, acting.player.type, "me")
        is_me = t.Binary(acting.player.span, types.CONDITION, "is", acting.player, me)

        def if_so(body: Made, is_automatic: bool) -> Made:
            if self._is_the_players(at, body):
                return []
            inner = replace(at, is_automatic=is_automatic)
            return [s.If(self.asking.condition(is_me, self.sites.get(acting), inner), body, [])]

        seat = self.known.fresh(t.Var("seat", acting.player.type))
        each = s.As(("local", seat), if_so(automatic, True), if_so(person, False))
        return [*self.routines.left(acting, [person], at), s.ForEach(seat, ("seats",), 0, [each])]


def guarded(condition: s.Formula, body: Made) -> Made:
    if isinstance(condition, bool):
        return body if condition else []
    return [s.If(condition, body, [])] if body else []
