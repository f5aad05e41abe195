"""What is worked out for each of some things and then put together, where no field or count names it."""

from dataclasses import replace

from nucleum.backends.text.grammar import Phrase
from nucleum.backends.text.planning.measures import measure_of, unwrapped
from nucleum.backends.text.planning.trees import is_local, local, me, same, substituted, uses
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model.components import Field


class Folds(Part):
    def alone(self, fold: t.Builtin, at: Context) -> str | None:
        """As in "the total score of each human (only the lowest counts)"."""
        if not (_has_one_place(fold) and self.knows(f"over.{fold.name}")):
            return None
        return self.say(f"over.{fold.name}", each=self._of_members(fold, True, at))

    def gathered(self, gather: t.Builtin, at: Context) -> Phrase | None:
        """As in "different colours among your cities", or "cities next to one of your Mines"."""
        things, each = gather.args
        if not (gather.it and uses(gather.it, each) == 1 and self.knows("gathered")):
            return None
        if isinstance(each, t.FieldOf) and is_local(each.subject, gather.it) and self._is_obvious(each.field):
            members = self.speaker.things.members(things, at)
            return self.built(self.speaker.things.noun(gather.type), "gathered", other=members)
        is_reach = isinstance(each, t.Builtin) and each.name == "reach"
        if not (is_reach or isinstance(each, t.FieldOf | t.Attribute | t.Use)):
            return None
        phrase = self._of_members(gather, False, at)
        return None if phrase.determined else replace(phrase, many=True, trailed=True)

    def _is_obvious(self, field: Field) -> bool:
        """Whether its noun says which field is meant: it has no phrase, and no sibling of its type."""
        if self.lexicon.own_text(f"predicates.{field.name}.of"):
            return False
        siblings = (each for kind in field.kinds for each in kind.fields.values() if each is not field)
        return not any(each.type.kinds & field.type.kinds for each in siblings)

    def comparison(self, test: t.Binary, relation: str, at: Context) -> str | None:
        """To pass the highest is to pass each, and to pass the lowest is to pass at least one."""
        if test.operator == "is" or not self.knows("over.highest"):
            return None
        left, right = _extreme(test.left), _extreme(test.right)
        least, most = ("lowest", "highest") if test.operator in (">", ">=") else ("highest", "lowest")
        if right and self._is_theirs(right, test.left):
            rivals = self._members(right, right.name == most, at)
            return self.say(f"than_theirs.{relation}", a=self.speaker.phrase(test.left, at), player=rivals)
        folds = [fold for fold in (left, right) if fold]
        if not folds or not all(map(_has_one_place, folds)):
            return None
        a = self._of_members(left, left.name == least, at) if left else self.speaker.phrase(test.left, at)
        b = self._of_members(right, right.name == most, at) if right else self.speaker.phrase(test.right, at)
        return self.say(f"compared.{relation}", a=a, b=b)

    def _is_theirs(self, fold: t.Builtin, mine: t.Expr) -> bool:
        """Whether it works out for each of some players what `mine` does for the reader."""
        assert fold.it
        if self.lexicon.ruleset.players not in fold.it.type.kinds:
            return False
        each = fold.args[1]
        player, measure = measure_of(unwrapped(each), self.lexicon.ruleset)
        if player:
            return is_local(player, fold.it) and same(measure, mine)
        return uses(fold.it, each) > 0 and same(substituted(each, {fold.it: me(local(fold, fold.it))}), mine)

    def _members(self, fold: t.Builtin, is_each: bool, at: Context) -> Phrase:
        members = self.speaker.things.members(fold.args[0], at)
        if members.determined:
            members = self.built(self.lexicon.noun_of(fold.args[0].type), "intersection", other=members)
        if is_each:
            return self.grammar.determine(members, "each")
        if members.mine:
            return self.grammar.determine(members, "a")
        return self.built(self.grammar.counted(1, members), "at_least")

    def _of_members(self, fold: t.Builtin, is_each: bool, at: Context) -> Phrase:
        assert fold.it
        inner = replace(at, pronouns=frozenset()).calling(fold.it, self._members(fold, is_each, at))
        return self.speaker.phrase(fold.args[1], inner)


def _extreme(expr: t.Expr) -> t.Builtin | None:
    return expr if isinstance(expr, t.Builtin) and expr.name in ("highest", "lowest") else None


def _has_one_place(fold: t.Builtin) -> bool:
    """Whether "each city" can stand for its `it`, once, with no arithmetic or condition round it."""
    each = fold.args[1]
    if fold.it is None or uses(fold.it, each) != 1:
        return False
    match each:
        case t.Use():
            return any(is_local(argument, fold.it) for argument in each.args.values())
        case t.Builtin(name="count", args=[t.Binary(operator="in", right=place)]):
            is_its_part = isinstance(place, t.FieldOf | t.Enclosing) and is_local(place.subject, fold.it)
            return is_its_part or is_local(place, fold.it)
    return False
