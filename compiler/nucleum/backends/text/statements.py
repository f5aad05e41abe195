"""Statements in words: commands to the player."""

from nucleum.backends.text.expressions import Context, Expressions
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, capitalized, fixed
from nucleum.backends.text.lexicon import Lexicon
from nucleum.model import tree as t
from nucleum.model import types, words


class Statements:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.grammar, self.say = lexicon, lexicon.grammar, lexicon.grammar.say
        self.phrase = Expressions(lexicon, self.clause)

    def sentences(self, block: t.Block, at: Context) -> str:
        """One for each statement. The first is not capitalized, and the last has no full stop."""
        first, *others = self._clauses(block, at, depth=0)
        return ". ".join([first, *map(capitalized, others)])

    def clause(self, block: t.Block, at: Context, depth: int = 1) -> str:
        """One clause, in brackets where its extent would otherwise be unclear."""
        text, *others = self._clauses(block, at, depth)
        for other in others:
            text = self.say("then", a=text, b=other)
        return f"({text})" if others and depth > 1 else text

    def _clauses(self, block: t.Block, at: Context, depth: int) -> list[str]:
        clauses = []
        for position, statement in enumerate(block.statements, 1):
            followed = depth > 0 and position < len(block.statements)
            clause = self._statement(statement, at, depth + 1)
            governs = any(isinstance(child, t.Block) for child in statement.children())
            clauses.append(f"({clause})" if governs and followed else clause)
            if isinstance(statement, t.Let | t.Choose | t.Draw):
                at = self.phrase.introduce(statement.var, at, always_named=isinstance(statement, t.Let))
        return clauses or [self.say("pass")]

    def _statement(self, statement: t.Statement, at: Context, depth: int) -> str:
        def phrase(expr: t.Expr) -> Phrase:
            return self.phrase(expr, at)

        def clause(block: t.Block) -> str:
            return self.clause(block, at, depth)

        match statement:
            case t.Transfer():
                amounts = [self._amount(amount, at) for amount in statement.amounts]
                return self.say(statement.verb, amounts=self.grammar.joined(amounts))
            case t.Require():
                return self.say("require", condition=phrase(statement.condition))
            case t.Let():
                return self.say(
                    "let", name=self.lexicon.quoted(statement.var.name), value=phrase(statement.value)
                )
            case t.Choose() | t.Draw():
                return self._picking(statement, at)
            case t.Either():
                branches = [self.clause(branch, at, depth + 1) for branch in statement.branches.values()]
                return self.say("either", first=", ".join(branches[:-1]), last=branches[-1])
            case t.May():
                return self.say("may", action=clause(statement.body))
            case t.Try():
                return self._otherwise(
                    self.say("try", action=clause(statement.body)), statement.otherwise, at, depth
                )
            case t.If():
                nested = depth + bool(statement.otherwise.statements)
                then = self.say(
                    "if",
                    condition=phrase(statement.condition),
                    action=self.clause(statement.then, at, nested),
                )
                return self._otherwise(then, statement.otherwise, at, depth)
            case t.ForEach():
                inner = self.phrase.introduce(statement.var, at)
                things = self._called(phrase(statement.among), statement.var, at)
                if statement.order:
                    order = self.phrase(statement.order, inner)
                    things = self.grammar.around(things, self.grammar.template("in_order"), order=order)
                return self.say("for_each", things=things, action=self.clause(statement.body, inner, depth))
            case t.Repeat():
                return self.say("repeat", times=phrase(statement.times), action=clause(statement.body))
            case t.While():
                return self.say("while", condition=phrase(statement.condition), action=clause(statement.body))
            case t.As():
                return self.say("as", player=phrase(statement.player), action=clause(statement.body))
            case t.Move():
                return self.say("move", things=phrase(statement.things), place=phrase(statement.place))
            case t.Assign():
                return self._assignment(statement, at)
            case t.Resolve(effect=effect):
                return self.say(
                    "resolve", field=self.lexicon.field(effect.field), subject=phrase(effect.subject)
                )
            case t.Call():
                return self._call(statement, at, depth)
        raise AssertionError(statement)

    def _amount(self, amount: t.Amount, at: Context) -> Phrase:
        quantity = self.phrase.quantity(amount.number, self.grammar.noun(amount.resource.name), at)
        return self.phrase.per(quantity, amount.per, at) if amount.per else quantity

    def _otherwise(self, text: str, otherwise: t.Block, at: Context, depth: int) -> str:
        if not otherwise.statements:
            return text
        text = self.say("otherwise", a=text, b=self.clause(otherwise, at, depth))
        return f"({text})" if depth > 1 else text

    def _called(self, things: Phrase, var: t.Var, at: Context) -> Phrase:
        """Gives the name of what is picked, if later text will use it."""
        twin = any(other.type == var.type and other.name != var.name for other in at.names)
        if var.name != "it" and (twin or var.type is types.NUMBER):
            return self.grammar.around(things, "{noun} ({name})", name=self.lexicon.quoted(var.name))
        return things

    def _picking(self, statement: t.Choose | t.Draw, at: Context) -> str:
        things = self.phrase(statement.among, at)
        if things.determined:
            noun = self.lexicon.noun_of(statement.var.type)
            things = self.grammar.around(noun, self.grammar.template("intersection"), other=things)
        things = self._called(things, statement.var, at)
        if isinstance(statement, t.Draw):
            return self.say("draw", things=things)
        if statement.priority:
            return self.say("choose_by", things=things, priority=self.phrase.by_name(statement.priority, at))
        return self.say("choose", things=things)

    def _assignment(self, change: t.Assign, at: Context) -> str:
        target, value = change.target, self.phrase(change.value, at)
        if isinstance(target, t.FieldOf):
            subject = self.phrase(target.subject, at)
            changed = fixed(self.say("field_of", field=self.lexicon.field(target.field), subject=subject))
        else:
            changed = self.phrase(target, at)
        return self.say("add" if change.adds else "set", target=changed, value=value)

    def _call(self, call: t.Call, at: Context, depth: int) -> str:
        word = call.word
        if isinstance(word, words.Event):
            return self.say("announce", event=self.phrase.by_name(call, at))
        if phrase := self.phrase.spoken(word, call.args, at):
            return phrase.inflect(NOMINATIVE, False)
        if not self.phrase.can_spell_out(call, at) or (word.section != "verbs" and self.lexicon.title(word)):
            return self.say("perform", verb=self.phrase.by_name(call, at))
        return self.clause(word.body, self.phrase.inside(word, call.args, at), max(1, depth - 1))
