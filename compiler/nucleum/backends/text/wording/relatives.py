"""A `where` as a description: "with a Nucleum", "that nobody owns", "whose level is 2", "who has no Mine"."""

from dataclasses import replace

from nucleum.backends.text.grammar import Phrase, fixed
from nucleum.backends.text.planning.measures import measure_of, unwrapped, without_minus
from nucleum.backends.text.planning.persons import is_about_me
from nucleum.backends.text.planning.standings import is_everyone
from nucleum.backends.text.planning.trees import (
    bottom_up,
    conjunction,
    conjuncts,
    is_local,
    is_me,
    is_nothing,
    local,
    same,
    substituted,
    uses,
)
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.backends.text.wording.things import Adjective
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Field

RELATIONS = {">=": "at_least", ">": "more_than", "<=": "at_most", "<": "less_than", "is": "exactly"}
_THEIR_SHARE = {"<": "more_than", "<=": "at_least", ">": "less_than", ">=": "at_most", "is": "exactly"}
"""From how the reader's number compares with another player's, to how theirs compares with the reader's."""


class Relatives(Part):
    def where(self, expr: t.Where, at: Context) -> Phrase:
        head = self.speaker.things.describable(expr.things, at)
        fold = _extreme_of(expr.it, expr.condition)
        if fold and same(fold.args[0], expr.things) and isinstance(expr.condition, t.Binary):
            inner = self.speaker.mentions.introduce_candidate(expr.it, at)
            joinable = self.built(head, "and_also") if head.trailed else head
            if ranked := self.ranked(joinable, expr.it, expr.condition.left, fold.name == "highest", inner):
                return ranked
            if self.knows("with_highest_of"):
                measure = self.speaker.phrase(expr.condition.left, inner)
                return self.built(head, f"with_{fold.name}_of", measure=measure)
        those = self.narrowed(head, expr.it, expr.condition, at)
        return self.built(those, "you_included") if self._takes_in_the_reader(expr) else those

    def _takes_in_the_reader(self, those: t.Where) -> bool:
        """Nobody would count themselves among "the players with as many Mines as you"."""
        match those.condition:
            case t.Binary(operator="is" | "<=" | ">=", left=mine, right=other) if is_everyone(those.things):
                player, theirs = measure_of(other, self.lexicon.ruleset)
                is_alike = player is not None and is_local(player, those.it) and same(theirs, mine)
                return is_alike and self.knows("you_included") and not self.speaker.actor
        return False

    def narrowed(self, head: Phrase, it: t.Var, condition: t.Expr, at: Context) -> Phrase:
        """Adjectives come first, then relative clauses, and last whatever can only be a proviso."""
        at = self.speaker.mentions.introduce_candidate(it, at)
        # After a "whose", a "with no Mine" would seem to describe its last noun.
        rest = sorted(
            conjuncts(condition), key=lambda part: not (isinstance(part, t.Builtin) and _contents(it, part))
        )
        for describe in (self._by_adjective, self._by_clause) if self.knows("whose") else ():
            for part in list(rest):
                if described := describe(head, it, part, at):
                    head = described
                    rest.remove(part)
        if not rest:
            return head
        return self.built(head, "where", condition=self.speaker.phrase(conjunction(rest), at))

    def _by_adjective(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        if adjectives := adjectives_of(it, part):
            for adjective in adjectives:
                is_mine = adjective == "my"
                head = replace(head, mine=True) if is_mine else self.speaker.things.described(head, adjective)
            return head
        match part:
            case t.Not(operand=t.Binary(operator="is" | "among") as test) if is_local(test.left, it):
                if not uses(it, test.right) and not adjectives_of(it, test):
                    other = self.speaker.phrase(test.right, at)
                    key = (
                        "other_players" if other.short == "you" else "outside" if other.members else "except"
                    )
                    return self.built(head, key, other=other)
        return None

    def _by_clause(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        joinable = self.built(head, "and_also") if head.trailed else head
        described = self._relative(joinable, it, part, at)
        return described and replace(described, trailed=True)

    def _relative(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        test = part.operand if isinstance(part, t.Not) else part
        unsaid = replace(at, understood=it)
        if test is not part and len(adjectives := adjectives_of(it, test)) == 1:
            return self._lacking(head, adjectives[0])
        if extreme := self._extreme(head, it, part, at):
            return extreme
        if _is_about_its_fields(it, test) and test is part:
            return self.built(head, "whose", condition=self.speaker.conditions.clause(part, unsaid))
        if _is_only_a_place(it, part) and (uses(it, part) > 1 or not _contents(it, part)):
            return self.built(head, "where_there", condition=self.speaker.conditions.clause(part, unsaid))
        if uses(it, part) != 1:
            return None
        if compared := self._beside_you(head, it, part, at) or self._like_yours(head, it, part, at):
            return compared
        match test:
            case t.Binary(operator="is", left=t.FieldOf() as held) if (
                test is part
                and is_local(held.subject, it)
                and is_nothing(test.right)
                and self.knows("lacking")
            ):
                return self.built(head, "lacking", field=self.speaker.things.label(held.field))
            case t.Binary(operator="is", left=t.Attribute(name="owner") as owner) if is_local(
                owner.subject, it
            ):
                key = (
                    "owned_by_you"
                    if is_me(test.right)
                    else "unowned"
                    if is_nothing(test.right)
                    else "owned_by"
                )
                negation = "" if test is part else "not_"
                return self.built(head, negation + key, owner=self.speaker.phrase(test.right, at))
            case t.Binary(operator="is", left=t.Attribute(name="owner", subject=t.FieldOf() as held)):
                if is_local(held.subject, it) and is_me(test.right) and test is part:
                    return self.built(head, "whose_is_yours", field=self.speaker.things.label(held.field))
            case t.Binary(operator="is", left=t.FieldOf() as held) if (
                test is part
                and is_local(held.subject, it)
                and is_me(test.right)
                and (office := self.speaker.things.office(held))
            ):
                return self.built(head, "office.whose", office=office)
            case t.Binary(operator="is", left=t.FieldOf() as held, right=t.Local() as named) if (
                test is part and is_local(held.subject, it) and self._is_called_by_its_noun(held)
            ):
                return self.built(head, "of_that", other=replace(self.speaker.phrase(named, at), short=""))
            case t.Builtin(name="for_player", args=[player, inner]) if is_local(player, it):
                return self._who(head, it, part, inner, at)
            case t.Binary(operator="is" | "among", left=t.Enclosing() as place) if test is part:
                if is_local(place.subject, it):
                    return self.speaker.things.inside(head, self.speaker.phrase(test.right, at))
            case t.Binary(operator="among", left=subject) if is_local(subject, it) and test is part:
                other = self.speaker.phrase(test.right, at)
                return self.speaker.things.inside(head, other) if other.members else None
            case t.Binary(left=t.FieldOf(subject=subject)) if is_local(subject, it) and test.operator not in (
                "and",
                "or",
            ):
                if measure_of(test.left, self.lexicon.ruleset)[0]:
                    return None
                return self.built(head, "whose", condition=self.speaker.conditions.clause(part, unsaid))
            case t.FieldOf(subject=subject) if is_local(subject, it) and test is part:
                return self.built(head, "whose_met", field=self.speaker.things.label(test.field))
        if placed := self._placed(head, it, part, at):
            return placed
        if contents := _contents(it, part):
            if isinstance(part, t.Builtin) and not self.speaker.phrase(contents, unsaid).mine:
                inside = self.speaker.phrase(contents, unsaid)
                if part.name != "any":
                    return self.built(head, "without", other=inside)
                one = inside if inside.determined else self.built(self.grammar.counted(1, inside), "at_least")
                return self.built(head, "holding", other=one)
            return self.built(head, "where_there", condition=self.speaker.conditions.clause(part, unsaid))
        return None

    def _is_called_by_its_noun(self, held: t.FieldOf) -> bool:
        """Then "shares whose company is that company" are just "shares of that company"."""
        return held.field.name == self.lexicon.noun_id(held.type) and self.knows("of_that")

    def _beside_you(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        """Players "with more VP than you". The planner has put the reader's number first."""
        if not (isinstance(part, t.Binary) and part.operator in _THEIR_SHARE):
            return None
        player, theirs = measure_of(part.right, self.lexicon.ruleset)
        if not (player and is_local(player, it) and same(theirs, part.left)):
            return None
        things, key = self.speaker.numbers.counted(part.left, at), f"beside_you.{_THEIR_SHARE[part.operator]}"
        if not (things and things.mine and self.knows(key)):
            return None
        return self.built(head, key, things=replace(things, mine=False))

    def _like_yours(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        """Players "whose total score equals yours", where the reader's number is no count."""
        if not (isinstance(part, t.Binary) and part.operator in _THEIR_SHARE) or self.speaker.actor:
            return None
        for mine, other, relations in (
            (part.left, part.right, _THEIR_SHARE),
            (part.right, part.left, RELATIONS),
        ):
            player, theirs = measure_of(unwrapped(other), self.lexicon.ruleset)
            key = f"like_yours.{relations[part.operator]}"
            label = self.speaker.rivalries.own_label(mine) if self.knows(key) else ""
            if label and player and is_local(player, it) and same(theirs, mine):
                return self.built(head, key, measure=label)
        return None

    def _placed(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        """What is said only of `it.city` describes where the thing lies: "in a white city"."""
        around = (
            node for node in part.walk() if isinstance(node, t.Enclosing) and is_local(node.subject, it)
        )
        if (place := next(around, None)) is None:
            return None
        var = t.Var("it", place.type)

        def renamed(node: t.Tree) -> t.Tree:
            return local(node, var) if isinstance(node, t.Enclosing) and is_local(node.subject, it) else node

        test = bottom_up(part, renamed)
        assert isinstance(test, t.Expr)
        places = replace(self.lexicon.noun_of(place.type), many=True)
        return self.speaker.things.inside(head, self.narrowed(places, var, test, at))

    def _lacking(self, head: Phrase, adjective: Adjective) -> Phrase | None:
        things = self.speaker.things
        if adjective == "my":
            return self.built(head, "not_owned_by_you")
        if without := things.without(head, adjective):
            return without
        if predicate := things.predicate(head, adjective):
            # The adjective agrees with the head, in whichever case and number the head comes to have.
            template = self.grammar.template("that_is_not")

            def inflect(case: str, many: bool) -> str:
                word = predicate.inflect(case, many)
                return self.grammar.around(head, template, adjective=word).inflect(case, many)

            return replace(head, inflect=inflect, source=None)
        bare = replace(self.lexicon.noun_of(adjective_type(adjective)), many=True)
        return self.built(head, "except", other=things.described(bare, adjective))

    def _who(self, head: Phrase, it: t.Var, part: t.Expr, condition: t.Expr, at: Context) -> Phrase | None:
        if not is_about_me(condition, at.situation):
            return None

        def relative(key: str) -> Phrase:
            said = self.speaker.of_relative(key).conditions.clause(condition, at)
            return self.built(head, key, condition=said)

        one = relative("who")
        if self.knows("who_many"):
            several = relative("who_many")
        else:
            several = self.built(head, "where", condition=self.speaker.phrase(part, at))
        return replace(one, inflect=lambda case, many: (several if many else one).inflect(case, many))

    def _extreme(self, head: Phrase, it: t.Var, part: t.Expr, at: Context) -> Phrase | None:
        if not (isinstance(part, t.Binary) and (fold := _extreme_of(it, part))):
            return None
        ranked = self.ranked(head, it, part.left, fold.name == "highest", at)
        return ranked and self.built(ranked, "intersection", other=self.speaker.phrase(fold.args[0], at))

    def _with_most(self, head: Phrase, things: Phrase, highest: bool) -> Phrase:
        key = "with_most" if highest else "with_fewest"
        return self.built(head, f"{key}_mine" if things.mine else key, things=replace(things, mine=False))

    def ranked(self, head: Phrase, it: t.Var, measure: t.Expr, highest: bool, at: Context) -> Phrase | None:
        """The head "with the most Mines", or "with the lowest price". None for other measures."""
        if size := without_minus(measure):
            measure, highest = size, not highest
        if uses(it, measure) != 1 or not self.knows("with_most"):
            return None
        player, own = measure_of(measure, self.lexicon.ruleset)
        contents = own if player and is_local(player, it) else measure if _contents(it, measure) else None
        if isinstance(measure, t.Builtin) and measure.name == "count" and not contents:
            things = self.speaker.things.members(measure.args[0], at)
            return self._with_most(head, things, highest)
        counted = contents and self.speaker.numbers.counted(contents, replace(at, understood=it))
        if counted:
            return self._with_most(head, replace(counted, mine=False) if player else counted, highest)
        if isinstance(measure, t.FieldOf):
            key = f"predicates.{measure.field.name}.{'highest' if highest else 'lowest'}"
            if is_local(measure.subject, it) and (superlative := self.lexicon.own_text(key)):
                return self.grammar.around(head, superlative)
            label = self.speaker.numbers.label_of(measure, it)
            return (
                self.built(head, "with_highest" if highest else "with_lowest", field=fixed(label))
                if label
                else None
            )
        return None


def _extreme_of(it: t.Var, condition: t.Expr) -> t.Builtin | None:
    """The right side of `it.level is highest(building, it.level)`."""
    match condition:
        case t.Binary(operator="is", right=t.Builtin(name="highest" | "lowest", it=t.Var() as other) as fold):
            return fold if same(substituted(condition.left, {it: local(fold, other)}), fold.args[1]) else None
    return None


def figures_allowed(test: t.Expr) -> tuple[t.Expr, list[t.Expr]] | None:
    """Of `x.level is 1 or x.level is 2`: the field, and the figures."""
    if not (isinstance(test, t.Binary) and test.operator == "or"):
        return None
    left, right = (figures_allowed(side) or _figure_allowed(side) for side in (test.left, test.right))
    return (left[0], left[1] + right[1]) if left and right and same(left[0], right[0]) else None


def _figure_allowed(test: t.Expr) -> tuple[t.Expr, list[t.Expr]] | None:
    match test:
        case t.Binary(operator="is", left=t.FieldOf() | t.Local(), right=t.Literal()) if (
            test.left.type is types.NUMBER
        ):
            return test.left, [test.right]
    return None


def _is_about_its_fields(it: t.Var, test: t.Expr) -> bool:
    """Whether it names `it` more than once, and yet one "whose" will do: "whose level is 1 or 2"."""
    if allowed := figures_allowed(test):
        numbers = [allowed[0]]
    elif isinstance(test, t.Binary) and test.operator in _THEIR_SHARE and test.left.type is types.NUMBER:
        numbers = [test.left, test.right]
    else:
        return False
    return all(isinstance(each, t.FieldOf) and is_local(each.subject, it) for each in numbers)


def adjectives_of(it: t.Var, condition: t.Expr) -> list[Adjective]:
    """Those that say just what the condition says of `it`."""
    match condition:
        case t.FieldOf(subject=subject, field=field) if is_local(subject, it) and is_flag(condition):
            return [field]
        case t.Binary(operator="is", left=t.Attribute(name="owner") as owner) if is_local(owner.subject, it):
            return ["my"] if is_me(condition.right) else []
        case t.Binary(operator="is", left=t.FieldOf() as field, right=t.Named() as value) if is_local(
            field.subject, it
        ):
            return [t.Tag(field.field, value.component)] if _is_tag(value) else []
        case t.Binary(operator="among", right=t.Selector(noun=t.AllOf()) as selector) if is_local(
            condition.left, it
        ):
            is_bare = not selector.noun.type.kinds or selector.noun.type.kinds >= it.type.kinds
            return [each for each in selector.adjectives if each != "every"] if is_bare else []
    return []


def is_flag(test: t.FieldOf) -> bool:
    """A flag is marked or printed as such. Any other condition is a rule, which must be worked out."""
    values = (each.values.get(test.field.name) for kind in test.field.kinds for each in kind.components)
    return test.field.state or all(isinstance(value, t.Literal) for value in values)


def _is_tag(value: t.Named) -> bool:
    """Whether it is a mere label, such as a colour, and no thing with fields of its own."""
    return not value.component.kind.fields


def adjective_type(adjective: Adjective) -> types.Type:
    if isinstance(adjective, str):
        return types.ANY_SET
    field = adjective.field if isinstance(adjective, t.Tag) else adjective
    return types.Type(types.Shape.SET, frozenset(field.kinds)) if isinstance(field, Field) else field.type


def _contents(it: t.Var, test: t.Expr) -> t.Expr | None:
    """The things in `it` that a condition or a number counts."""
    match test:
        case t.Binary(operator="<" | "<=" | ">" | ">=" | "is"):
            return _contents(it, test.left)
        case t.Builtin(name="any" | "none" | "count", args=[things]):
            head = things.things if isinstance(things, t.Where) else things
            is_inside = isinstance(head, t.Binary) and head.operator == "in" and is_local(head.right, it)
            return things if is_inside else None
    return None


def _is_only_a_place(it: t.Var, test: t.Expr) -> bool:
    """Whether it is named only after "in", so that one "where" stands for every mention."""
    places = [node.right for node in test.walk() if isinstance(node, t.Binary) and node.operator == "in"]
    return 0 < sum(is_local(place, it) for place in places) == uses(it, test)
