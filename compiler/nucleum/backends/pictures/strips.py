"""Icon strips, composed from checked trees. A strip shows all of its tree, or there is none."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from nucleum.analysis import meaning_of
from nucleum.analysis.constants import definitions_in, figure, figures
from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.backends.text import Writer
from nucleum.backends.text.facts import ABILITIES
from nucleum.backends.text.grammar import capitalized, numeral
from nucleum.backends.text.lexicon import mark
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Ability, Component, Field
from nucleum.model.documents import SLOT, Symbol
from nucleum.model.layouts import follow, named_in
from nucleum.model.types import CONDITION

_LONGEST = 16
_OPERATORS = {
    "+": "+", "-": "−", "*": "×", "/": "÷", "<": "<", "<=": "≤", ">": ">", ">=": "≥",
    "and": "&", "or": "/", "union": "/", "in": "@", "except": "−",
}  # fmt: skip
Names = Mapping[t.Var, Strip]
_MOST_SIGNS = 100


class _Unpictured(Exception):
    pass


def _signs(*texts: str) -> Strip:
    return [Sign(text) for text in texts]


def _joined(strips: Iterable[Strip], sign: str) -> Strip:
    return [each for strip in strips for each in [Sign(sign), *strip]][1:]


def _whole(compose: Callable[[], Strip], bare: bool = False) -> Strip:
    """Empty if it cannot all be pictured, or unless it may be `bare`, if it has no icon."""
    try:
        strip = compose()
    except _Unpictured:
        return []
    return strip if len(strip) <= _LONGEST and (bare or any(sign.is_icon for sign in strip)) else []


class Strips:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.lexicon = writer, writer.lexicon
        self.icons = writer.ruleset.icons
        self.symbols = writer.ruleset.symbols
        self._spelling: list[words.Word] = []

    def emblem(self, path: str) -> Strip:
        """What stands for a word, noun or component by itself."""
        return [sign for sign in _whole(lambda: self._symbol(path, {"": []})) if sign.is_icon]

    def cost(self, path: str) -> Strip:
        """What a word's symbol says that it costs."""
        return self._filled(self.symbols[path].cost, {"": []}) if path in self.symbols else []

    def tint(self, component: Component, path: str = "") -> str:
        """That of the component; or of a flag that it has, or of the first component that a field names."""
        owner, name = follow(component, path)
        value = owner.values.get(name)
        paths = [each.path for each in (named_in(value) if path else [component])]
        paths += [f"fields.{name}"] * (value is not None and not _is_off(value))
        tints = [self.symbols[each].tint for each in paths if each in self.symbols]
        return next(filter(None, tints), "")

    def ink(self, component: Component) -> str:
        """The colour of a player's pieces."""
        return self.symbols.get(component.path, Symbol()).ink or self.tint(component)

    def fact(self, component: Component, path: str) -> Strip:
        """Of one field, or of the component's abilities."""
        owner, name = follow(component, path)
        if name == ABILITIES:
            return _whole(lambda: _joined(self._abilities(owner), "|"))
        value = owner.values.get(name)
        if value is None or self.lexicon.withholds(owner.written.get(name)) or _is_off(value):
            return []
        return _whole(lambda: self._field(name, value), bare=f"fields.{name}" in self.symbols)

    def badge(self, component: Component, path: str) -> Strip:
        """A field as briefly as it can be shown; in words if it has no icons."""
        owner, name = follow(component, path)
        fact = next((fact for fact in self.writer.facts.of(owner) if fact.key == name), None)
        unstated = name not in owner.written and fact is None
        strip = (
            []
            if unstated
            else self.fact(component, path) or (_signs(fact.text or fact.label) if fact else [])
        )
        return strip + _signs(fact.mark) if fact and fact.mark and not mark(owner.provenance) else strip

    def name(self, icon: str) -> str:
        """What an icon means; empty if no text says."""
        lexicon, ruleset = self.lexicon, self.writer.ruleset
        if line := lexicon.catalogue.text(f"icons.{icon}.name"):
            return line.text
        if lexicon.catalogue.get(f"nouns.{icon}.one"):
            return capitalized(lexicon.grammar.noun(icon).inflect("nom", False))
        names = [
            lexicon.given_name(each) for each in ruleset.components() if each.id == icon and not each.parent
        ]
        names += [lexicon.title(word) for word in ruleset.words if word.name == icon]
        names += [lexicon.field(icon)] if lexicon.catalogue.get(f"fields.{icon}") else []
        return capitalized(next(filter(None, names), ""))

    def _symbol(self, path: str, slots: Mapping[str, Strip]) -> Strip:
        """Its declared symbol, or else the icon of its name."""
        if path in self.symbols and (template := self.symbols[path].template):
            return self._filled(template, slots)
        if (name := path.rpartition(".")[2]) in self.icons:
            return [Sign(name, is_icon=True)]
        raise _Unpictured

    def _filled(self, template: str, slots: Mapping[str, Strip]) -> Strip:
        """A slot with no name stands in for those that are missing."""
        strip: Strip = []
        for token in template.split():
            parts = [Sign(token, is_icon=True)] if token in self.icons else []
            for index, piece in enumerate(() if parts else SLOT.split(token)):
                if index % 2 and piece not in slots and "" not in slots:
                    raise _Unpictured
                parts += slots.get(piece, []) if index % 2 else _signs(piece) * bool(piece)
            strip += parts if any(sign.is_icon for sign in parts) else _signs("".join(s.value for s in parts))
        return [Sign(sign.value.replace("+−", "−").replace("−−", "+"), sign.is_icon) for sign in strip]

    def _field(self, name: str, value: t.Tree) -> Strip:
        path = f"fields.{name}"
        if isinstance(value, t.Literal) and value.type is CONDITION:
            return self._symbol(path, {})
        shown = self._tree(value, {})
        return self._symbol(path, {"value": shown}) if path in self.symbols else shown

    def _abilities(self, component: Component) -> Iterable[Strip]:
        if self.lexicon.withholds(*component.written.values()):
            raise _Unpictured
        if "now" in component.written:
            yield self._field("now", component.values["now"])
        yield from map(self._ability, component.abilities)
        if "scores" in component.written:
            yield self._field("scores", component.values["scores"])

    def _ability(self, ability: Ability) -> Strip:
        target, body = ability.target, self._tree(ability.body, {})
        if ability.key == "after":
            return [*self._symbol(target.path, {}), Sign("→"), *body]
        if ability.key == "modifies" and "{amount}" in self._template(target):
            return self._symbol(target.path, {"amount": body})
        raise _Unpictured

    def _template(self, word: words.Word) -> str:
        return self.symbols[word.path].template if word.path in self.symbols else ""

    def _tree(self, tree: t.Tree, at: Names) -> Strip:
        match tree:
            case _ if isinstance(tree, t.Expr):
                return self._expression(tree, at)
            case t.Block():
                return _joined((self._tree(statement, at) for statement in tree.statements), "·")
            case t.Transfer() if not meaning_of(self.writer.ruleset).settled_ahead(tree):
                return _joined((self._amount(tree.verb, amount, at) for amount in tree.amounts), "·")
            case t.Either():
                return _joined((self._grouped(branch, at) for branch in tree.branches.values()), "/")
            case t.May():
                return [Sign("("), *self._tree(tree.body, at), Sign(")")]
            case t.If() if not tree.otherwise.statements:
                return [*self._tree(tree.condition, at), Sign(":"), *self._grouped(tree.then, at)]
            case t.ForEach():
                return [*self._grouped(tree.body, at), Sign("×"), *self._grouped(tree.among, at)]
            case t.Repeat():
                return [*self._grouped(tree.times, at), Sign("×"), *self._grouped(tree.body, at)]
            case t.Call():
                return self._word(tree.word, tree.args, at)
        raise _Unpictured

    def _grouped(self, tree: t.Tree, at: Names) -> Strip:
        strip = self._tree(tree, at)
        loose = any(sign.value in ("·", "/", "&", "+", "−", ":") for sign in strip)
        return [Sign("["), *strip, Sign("]")] if loose else strip

    def _amount(self, verb: str, amount: t.Amount, at: Names) -> Strip:
        number, unit = self._grouped(amount.number, at), self._symbol(amount.resource.path, {})
        strip = self._filled("{n}" if verb == "gain" else "−{n}", {"n": number})
        strip = [*strip, *unit] if len(number) == 1 and not number[0].is_icon else [*unit, Sign("×"), *strip]
        return [*strip, Sign("×"), *self._grouped(amount.per, at)] if amount.per else strip

    def _word(self, word: words.Word, args: Mapping[t.Var, t.Expr], at: Names) -> Strip:
        template = self._template(word)
        values = {param: value for param in word.params if (value := args.get(param) or param.default)}
        if not template and word.name not in self.icons:
            return self._spelt_out(word, values, at)
        said = SLOT.findall(template)
        strip = self._symbol(
            word.path, {p.name: self._grouped(v, at) for p, v in values.items() if p.name in said}
        )
        remarks = self.symbols[word.path].remarks if word.path in self.symbols else {}
        for param in (param for param in args if param.name not in said):
            remark = remarks.get(param.name)
            if remark is None or (param.type is CONDITION and not isinstance(args[param], t.Literal)):
                raise _Unpictured
            if not _is_off(args[param]):
                slots = {name: self._grouped(args[param], at) for name in SLOT.findall(remark)}
                strip += self._filled(remark, slots)
        return strip

    def _spelt_out(self, word: words.Word, values: Mapping[t.Var, t.Expr], at: Names) -> Strip:
        if not isinstance(word, words.Function | words.Verb) or word in self._spelling:
            raise _Unpictured
        inner = {param: self._grouped(value, at) for param, value in values.items()}
        if any(len(signs) > _MOST_SIGNS for signs in inner.values()):
            raise _Unpictured
        self._spelling.append(word)
        try:
            return self._tree(word.body, inner)
        finally:
            self._spelling.pop()

    def _expression(self, expr: t.Expr, at: Names) -> Strip:
        numbers = figures(expr) or ([] if (one := figure(expr)) is None else [one])
        if numbers and not self.lexicon.withholds(*definitions_in(expr)):
            return _signs("/".join(map(numeral, numbers)))
        match expr:
            case t.Local() if expr.var in at:
                return at[expr.var]
            case t.Named(component=named):
                return _whole(lambda: self._symbol(named.path, {})) or _signs(self.lexicon.name(named))
            case t.Listed():
                return [sign for member in expr.members for sign in self._tree(member, at)]
            case t.Use():
                return self._word(expr.word, expr.args, at)
            case t.AllOf() if expr.type.kinds:
                widest = max(expr.type.kinds, key=lambda kind: (len(kind.varieties), kind.section))
                if expr.type.kinds <= {widest, *widest.varieties}:
                    return self._symbol(f"nouns.{widest.noun}", {})
            case t.Selector():
                return [*self._adjectives(expr.adjectives), *self._tree(expr.noun, at)]
            case t.Builtin(name="count" | "any"):
                return self._tree(expr.args[0], at)
            case t.Builtin(name="tiers", args=[measure, steps, prizes]):
                return [
                    *self._tree(steps, at),
                    *self._grouped(measure, at),
                    Sign(":"),
                    *self._tree(prizes, at),
                ]
            case t.Binary(operator=">=") if figure(expr.right) is not None:
                return [
                    *self._filled("{n}+", {"n": self._tree(expr.right, at)}),
                    *self._grouped(expr.left, at),
                ]
            case t.Binary(operator="holding"):
                return [*self._tree(expr.left, at), Sign("["), *self._tree(expr.right, at), Sign("]")]
            case t.Binary() if expr.operator in _OPERATORS:
                return _joined(
                    [self._grouped(expr.left, at), self._grouped(expr.right, at)], _OPERATORS[expr.operator]
                )
        raise _Unpictured

    def _adjectives(self, adjectives: Sequence[str | words.Adjective | Field | t.Tag]) -> Strip:
        """What a tile pictures is the player's own unless it says otherwise, so `my` needs no sign."""
        strip: Strip = []
        for each in adjectives:
            if isinstance(each, t.Tag):
                strip += self._symbol(each.component.path, {})
            elif each != "my":
                strip += self._symbol(f"adjectives.{each if isinstance(each, str) else each.name}", {})
        return strip


def _is_off(value: t.Tree) -> bool:
    match value:
        case (
            t.Literal(value=False) | t.Block(statements=[]) | t.Listed(members=[]) | t.Special(name="nothing")
        ):
            return True
    return False
