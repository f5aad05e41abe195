"""Conditions as clauses."""

from dataclasses import replace

from nucleum.backends.text.grammar import NOMINATIVE, Phrase, humanized
from nucleum.backends.text.planning.arithmetic import multiple_in
from nucleum.backends.text.planning.persons import is_about_me
from nucleum.backends.text.planning.standings import is_everyone
from nucleum.backends.text.planning.trees import conjuncts, is_local, is_me, is_nothing, uses
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.numbers import is_countable
from nucleum.backends.text.wording.part import Part
from nucleum.backends.text.wording.relatives import RELATIONS, figures_allowed, is_flag
from nucleum.backends.text.wording.things import Adjective, adjective_id
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape


class Conditions(Part):
    def clause(self, expr: t.Expr, at: Context) -> str:
        test, holds = (expr.operand, False) if isinstance(expr, t.Not) else (expr, True)
        if said := self._either_way(test, holds, at):
            return said
        match expr:
            case t.Literal():
                return self.say("true" if expr.value else "false")
            case t.Local():
                return self.say("holds", what=self.lexicon.quoted(expr.var.name))
            case t.Use():
                return self.speaker.calls.use(expr, at).inflect(NOMINATIVE, False)
            case t.Not():
                return self.say("not", condition=self._operand(expr.operand, "", at))
            case t.Binary(operator="and" | "or"):
                return self._junction(expr, at)
            case t.Binary() if expr.left.type is types.NUMBER and expr.operator in RELATIONS:
                return self._comparison(expr, at)
            case t.Binary():
                left, right = (self.speaker.numbers.bracketed(side, at) for side in (expr.left, expr.right))
                return self.say(expr.operator, a=left, b=right)
            case t.Conditional():
                then, otherwise = self._operand(expr.then, "", at), self._operand(expr.otherwise, "", at)
                return self.say(
                    "condition_if", then=then, condition=self.clause(expr.condition, at), otherwise=otherwise
                )
            case t.Builtin():
                return self._builtin(expr, at)
        raise AssertionError(expr)

    def _either_way(self, test: t.Expr, holds: bool, at: Context) -> str | None:
        """Those that have a negative form of their own."""
        negation = "" if holds else "not_"
        match test:
            case t.Use(word=words.Variable() | words.Option() as word) if not self.lexicon.says(word):
                key = negation + ("in_effect" if isinstance(word, words.Variable) else "option_on")
                name = self.say("quoted", name=self.lexicon.title(word) or humanized(word.name))
                return self.say(key, name=name) if self.knows(key) else None
            case t.Use() if not holds and (line := self.lexicon.extra(test.word, "denies")):
                return self.grammar.fill(line.text, self.speaker.calls.slots(test.word, test.args, at))
            case t.Local() if said := self._given(test.var, negation, at):
                return said
            case t.FieldOf() if not is_flag(test) and self.knows("met"):
                return self.say(negation + "met", what=self.speaker.numbers.field(test, at))
            case t.FieldOf():
                return self._described(test.subject, test.field, holds, at)
            case t.Binary(operator="is" | "among") if test.left.type.shape is Shape.THING:
                return self._identity(test, holds, at)
            case t.Binary(operator="is") if not holds and test.left.type is types.NUMBER:
                return self.say(
                    "not_is", a=self.speaker.phrase(test.left, at), b=self.speaker.phrase(test.right, at)
                )
            case t.Can() if holds or self.knows("not_able"):
                return self.speaker.clauses.ability(test.body, holds, at)
        return None

    def _given(self, flag: t.Var, negation: str, at: Context) -> str | None:
        """A verb's own parameter is set by whatever effect grants the verb, in the words of its remark."""
        verb = at.situation.word
        if not (isinstance(verb, words.Verb) and flag in verb.params and self.knows("given")):
            return None
        remark = self.lexicon.extra(verb, f"with.{flag.name}")
        name = self.grammar.fill(remark.text, {}) if remark else humanized(flag.name)
        return self.say(f"{negation}given", name=self.say("quoted", name=name))

    def _described(self, thing: t.Expr, adjective: Adjective, holds: bool, at: Context) -> str:
        things, negation = self.speaker.things, "" if holds else "not_"
        subject = self.speaker.phrase(thing, at)
        id = "" if isinstance(adjective, str) else adjective_id(adjective)
        if template := self.lexicon.own_text(f"predicates.{id}.{'is' if holds else 'is_not'}"):
            return self.grammar.fill(template, {"subject": subject})
        if subject.short == "you" and self.knows("marked_you"):
            return self.say(f"{negation}marked_you", name=self.lexicon.quoted(self.lexicon.field(id) or id))
        if predicate := things.predicate(subject, adjective):
            return self.say(f"{negation}is_so", a=subject, adjective=predicate)
        is_flagged = isinstance(adjective, Field) and not adjective.inspects
        is_token = isinstance(adjective, Field) and adjective.state and self.knows("marked_in_play")
        key = "marked_in_play" if is_token else "marked"
        if is_flagged and self.knows(key) and self.lexicon.adjective(id) is None:
            return self.say(negation + key, a=subject, name=self.lexicon.quoted(self.lexicon.field(id)))
        having = things.described(things.noun(thing.type.shaped(Shape.SET)), adjective)
        return self.say(f"{negation}among", a=subject, b=having)

    def _identity(self, test: t.Binary, holds: bool, at: Context) -> str:
        of, negation = self.speaker.phrase, "" if holds else "not_"
        left, right = test.left, test.right
        if self.knows("you_own"):
            match left, right:
                case t.Attribute(name="owner"), _ if is_me(right) or is_nothing(right):
                    return self.say(
                        negation + ("you_own" if is_me(right) else "nobody_owns"), a=of(left.subject, at)
                    )
                case t.FieldOf(), _ if is_nothing(right) and not is_local(left.subject, at.understood):
                    if office := self.speaker.things.office(left):
                        key = "office.vacant" if holds else "office.held"
                        return self.say(key, office=office, subject=of(left.subject, at))
                    label = self.speaker.things.label(left.field)
                    return self.say(f"{negation}lacks", subject=of(left.subject, at), field=label)
                case t.Local() | t.Use() | t.Builtin(), _ if is_nothing(right):
                    return self.say(f"{negation}absent", things=self.lexicon.noun_of(left.type))
                case t.Enclosing(), _ if not is_nothing(right):
                    return self._lies_in(of(left.subject, at), of(right, at), negation)
                case t.Local(var=var), t.Named() | t.Use() if test.operator == "is" and self._is_site(var):
                    return self._lies_in(of(left, at), of(right, at), negation)
                case _, t.Selector(noun=t.AllOf(), adjectives=[adjective]) if _is_bare(right, left):
                    if not isinstance(adjective, str):
                        return self._described(left, adjective, holds, at)
        a, b = of(left, at), of(right, at)
        if b.members and test.operator == "among" and self.knows("lies_in"):
            return self._lies_in(a, b, negation)
        return self.say(self._about(negation + test.operator, a), a=a, b=b)

    def _is_site(self, var: t.Var) -> bool:
        """Whether it is called after what stands in it, as a city is "the Power Plant"."""
        noun = self.speaker.mentions.noun_for(var)
        return noun != self.lexicon.noun_id(var.type) and bool(self.lexicon.own_text(f"nouns.{noun}.at"))

    def _about(self, key: str, subject: Phrase) -> str:
        return self.grammar.variant(key, subject) if subject.short == "you" else key

    def _lies_in(self, thing: Phrase, place: Phrase, negation: str) -> str:
        if not (place.determined or place.members):
            place = self.grammar.determine(place, "a")
        where = self.grammar.fill(place.within or self.grammar.template("within"), {"other": place})
        return self.say(f"{negation}lies_in", a=thing, where=where)

    def _junction(self, expr: t.Binary, at: Context) -> str:
        parts = list(conjuncts(expr)) if expr.operator == "and" else [expr.left, expr.right]
        if allowed := figures_allowed(expr):
            measure, values = allowed
            either = self.grammar.listing([self.speaker.text(each, at) for each in values], "or")
            return self.say("amounts_to", a=self.speaker.phrase(measure, at), b=either)
        owned = [self._owned(part, at) for part in parts]
        if all(owned):
            amounts = [each for each in owned if each]

            def inflect(case: str, many: bool) -> str:
                texts = [each.inflect(case, each.many) for each in amounts]
                return self.grammar.listing(texts, "standard" if expr.operator == "and" else "or")

            return self.say("have", amount=Phrase(inflect))
        left, right = (self._operand(side, expr.operator, at) for side in (expr.left, expr.right))
        return self.say(expr.operator, a=left, b=right)

    def _owned(self, test: t.Expr, at: Context) -> Phrase | None:
        """What the condition says that the player has, if that is all that it says."""
        match test:
            case t.Builtin(name="any", args=[things]) if (
                phrase := self.speaker.things.members(things, at)
            ).mine:
                return self.built(self.grammar.counted(1, phrase), "at_least")
            case t.Binary() if test.operator in RELATIONS and self.figure(test.right):
                counted = self.speaker.numbers.counted(test.left, at)
                if counted and counted.mine:
                    return self._bounded(
                        counted, RELATIONS[test.operator], self.speaker.phrase(test.right, at)
                    )
        return None

    def _operand(self, expr: t.Expr, operator: str, at: Context) -> str:
        mixed = isinstance(expr, t.Binary) and expr.operator in ("and", "or") and expr.operator != operator
        loose = (
            mixed
            or isinstance(expr, t.Conditional)
            or (isinstance(expr, t.Builtin) and expr.name == "all" and not _is_simple(expr))
        )
        return f"({self.clause(expr, at)})" if loose else self.clause(expr, at)

    def _builtin(self, call: t.Builtin, at: Context) -> str:
        things = self.speaker.things
        match call.name, call.args:
            case "any", [
                t.Where(things=players, condition=t.Builtin(name="for_player", args=[player, test])) as those
            ] if is_everyone(players) and is_local(player, those.it) and self._is_said_of_players(test, at):
                return self._player_who(self.say("any_player"), test, at)
            case "any" | "none", [members]:
                phrase = things.members(members, at)
                key = f"have_{call.name}" if phrase.mine else call.name
                return self.say(key, things=replace(phrase, many=True), one=self.grammar.counted(1, phrase))
            case "all", [members, test] if call.it and _is_simple(call):
                each = self.grammar.determine(things.members(members, at), "each")
                return self.clause(test, replace(at, pronouns=frozenset()).calling(call.it, each))
            case "for_player", [player, test] if self._is_said_of_players(test, at):
                return self._player_who(self.speaker.phrase(player, at), test, at)
            case "for_player", _:
                return self.speaker.numbers.for_player(call, at)
        return self.say(f"builtin.{call.name}", **things.slots(call, at))

    def _is_said_of_players(self, test: t.Expr, at: Context) -> bool:
        return is_about_me(test, at.situation) and self.knows("player_who")

    def _player_who(self, player: Phrase | str, test: t.Expr, at: Context) -> str:
        return self.say(
            "player_who", player=player, condition=self.speaker.of_relative().conditions.clause(test, at)
        )

    def _comparison(self, test: t.Binary, at: Context) -> str:
        numbers, relation = self.speaker.numbers, RELATIONS[test.operator]
        if (
            self.figure(test.right) == 0
            and test.operator == "is"
            and (counted := numbers.counted(test.left, at))
        ):
            return self.say("have_none" if counted.mine else "none", things=counted)
        if (multiple := multiple_in(test)) and self.knows("multiple_of"):
            whole, factor = (numbers.bracketed(each, at) for each in multiple)
            return self.say("even" if self.figure(multiple[1]) == 2 else "multiple_of", a=whole, b=factor)
        for part in (self.speaker.rivalries.clause, self.speaker.folds.comparison):
            if said := part(test, relation, at):
                return said
        bound = self.speaker.phrase(test.right, at)
        if self.figure(test.right) is not None:
            return self.compared(test.left, relation, bound, at)
        if (things := self.speaker.rivalries.held(test.left, at)) and self.knows(f"have_beside.{relation}"):
            return self.say(f"have_beside.{relation}", things=things, number=bound)
        return self.say(f"compared.{relation}", a=self.speaker.phrase(test.left, at), b=bound)

    def compared(self, measure: t.Expr, relation: str, bound: Phrase, at: Context) -> str:
        """With a figure. It speaks of having, where what is counted is the player's own."""
        if things := self.speaker.numbers.arrears(measure, at):
            return self.say("arrears.clause", amount=self._bounded(things, relation, bound))
        counted = self.speaker.numbers.counted(measure, at)
        if counted and counted.mine:
            return self.say("have", amount=self._bounded(counted, relation, bound))
        match measure:
            case t.Builtin(name="count", args=[t.Binary(operator="holding") as places]) if self.knows(
                "have_in"
            ):
                held, among = (
                    self.speaker.phrase(places.right, at),
                    self.speaker.things.members(places.left, at),
                )
                if held.mine and not among.mine:
                    so_many = {"other": self._bounded(among, relation, bound)}
                    where = self.grammar.fill(among.within or self.grammar.template("within"), so_many)
                    return self.say("have_in", things=replace(held, mine=False), where=where)
            case t.Binary(operator="+") if self.knows("have_in_all"):
                terms = [self.speaker.numbers.counted(side, at) for side in (measure.left, measure.right)]
                if all(term and term.mine for term in terms):
                    both = self.grammar.joined([term for term in terms if term])
                    return self.say("have_in_all", amount=self._bounded(both, relation, bound))
            case t.Use() if line := self.lexicon.extra(measure.word, "reaches"):
                slots = self.speaker.calls.slots(measure.word, measure.args, at)
                amount = replace(
                    bound if relation == "exactly" else self.built(bound, relation),
                    counting=lambda noun: self._bounded(noun, relation, bound),
                )
                return self.grammar.fill(line.text, {**slots, "amount": amount})
            case t.Special(name="players"):
                counted = replace(self.grammar.noun("player"), many=True)
        key = "there_is" if bound.inflect(NOMINATIVE, False) == "1" else "there_are"
        if counted and not counted.determined and self.knows(key):
            return self.say(key, amount=self._bounded(counted, relation, bound))
        figure_alone = bound if relation == "exactly" else self.built(bound, relation)
        return self.say("amounts_to", a=self.speaker.phrase(measure, at), b=figure_alone)

    def _bounded(self, things: Phrase, relation: str, bound: Phrase) -> Phrase:
        key = (
            "fewer_than"
            if relation == "less_than" and self.knows("fewer_than") and is_countable(things)
            else relation
        )
        return self.built(self.speaker.quantities.count(bound, things), key)


def _is_bare(selector: t.Selector, subject: t.Expr) -> bool:
    """Whether its noun adds nothing to what is known of the subject."""
    return not selector.noun.type.kinds or selector.noun.type.kinds >= subject.type.kinds


def _is_simple(test: t.Builtin) -> bool:
    """Whether "each X" can stand in the place of the `it` of an `all`: no "not" or "or" would outrank it."""
    assert test.it
    inner = test.args[1]
    if isinstance(inner, t.Builtin) and inner.name == "for_player" and is_local(inner.args[0], test.it):
        return uses(test.it, inner) == 1
    is_positive = not isinstance(inner, t.Not | t.Conditional) and not (
        isinstance(inner, t.Builtin) and inner.name != "any"
    )
    is_single = not (isinstance(inner, t.Binary) and inner.operator in ("and", "or"))
    return (
        uses(test.it, inner) == 1
        and is_positive
        and is_single
        and not any(isinstance(n, t.Where) for n in inner.walk())
    )
