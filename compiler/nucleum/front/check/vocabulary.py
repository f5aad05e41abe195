"""Checking the definitions of words. Each is prepared when first used, since its body gives its type."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from nucleum import limits
from nucleum.diagnostics import Problems, Span
from nucleum.front.check import hooks, typing
from nucleum.front.check.bindings import Bindings
from nucleum.front.check.inspection import Inspections
from nucleum.front.check.names import Names
from nucleum.front.check.scope import Scope, World
from nucleum.front.check.terms import Terms
from nucleum.front.check.texts import Texts, default_of
from nucleum.front.load.nodes import Scalar, Sequence, provenance_of
from nucleum.front.merge import first_release
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Ability, Component, Kind
from nucleum.model.types import ANY_SET, CONDITION, NUMBER, UNKNOWN, Shape, Type

_COMBINED = {"any": CONDITION, "union": ANY_SET}


@dataclass
class WrittenAbility:
    key: str
    component: Component
    text: Scalar


class Vocabulary:
    def __init__(self, ruleset: Ruleset, names: Names, problems: Problems) -> None:
        self.ruleset, self.merged, self.problems = ruleset, names.merged, problems
        self.world = World(ruleset, names, problems, self.prepare, Inspections())
        self.texts = Texts(self.world)
        self.abilities: dict[words.Word, list[WrittenAbility]] = defaultdict(list)
        self._ready: set[words.Word] = set()
        self._under_way: list[words.Word] = []

    def check(self) -> None:
        for word in self.ruleset.words:
            self.prepare(word, word.entry.span)
        for word in self.ruleset.words:
            match word:
                case words.Verb():
                    self._verb(word)
                case words.Resource():
                    self._resource(word)
                case words.Priority():
                    self._preferences(word)
            if isinstance(word, words.Verb | words.Event):
                self._reactions(word)

    def prepare(self, word: words.Word, use: Span) -> None:
        """Works out its parameters and type, once. A fault of the chain so far is reported at `use`."""
        if word in self._under_way:
            circle = " → ".join(w.name for w in [*self._under_way[self._under_way.index(word) :], word])
            self.problems.error("E0304", f"{word.name} is defined by itself: {circle}", use)
        elif len(self._under_way) > limits.WORDS_IN_A_CHAIN and word not in self._ready:
            message = f"more than {limits.WORDS_IN_A_CHAIN} words are defined by one another here"
            self.problems.error("E0208", message, use)
        elif word not in self._ready:
            self._under_way.append(word)
            word.params = [
                self._param(name, text)
                for name, _, text in self.merged.body(word.entry).named_scalars("takes")
            ]
            self._context(word)
            word.type = self._type(word)
            self._ready.add(self._under_way.pop())

    def _param(self, name: str, text: Scalar) -> t.Var:
        type, default = self.texts.type(text), default_of(text)
        return t.Var(name, type, self.texts.expression(default, type) if default else None)

    def _context(self, word: words.Word) -> None:
        body, taken = self.merged.body(word.entry), {param.name for param in word.params}
        for name, span, text in body.named_scalars("sees"):
            if name not in taken:
                type = self.texts.type(text)
                word.sees.append(t.Var(name, type, hooks.blank(type, span)))
        if word.sees:
            readers = [*body.scalars("is"), *(ability.text for ability in self.abilities[word])]
            word.params += hooks.read_in(readers, word.sees)

    def _scope(self, word: words.Word, text: Scalar, this: Kind | None = None) -> Scope:
        scope = Scope(self.world, text, this=this).within(word)
        return Bindings(word, scope).for_text(scope)

    def _type(self, word: words.Word) -> Type:
        body = self.merged.body(word.entry)
        match word:
            case words.Calculation():
                return self._calculation(word)
            case words.Option():
                return self._option(word)
            case words.Variable() if text := body.scalar("is"):
                return self._variable(word, text)
            case words.Priority():
                word.it = t.Var("it", self.texts.type(text) if (text := body.scalar("of")) else UNKNOWN)
                return word.it.type
            case words.Resource():
                word.params = [t.Var("amount", NUMBER)]
        return UNKNOWN

    def _variable(self, variable: words.Variable, text: Scalar) -> Type:
        type = self.texts.type(text)
        if variable.starts_turn_order and not typing.fits(type, types.one(self.ruleset.players)):
            self.problems.error("E0301", f"turn order starts from a player, and this is {type}", text.span)
        return type

    def _option(self, option: words.Option) -> Type:
        body = self.merged.body(option.entry)
        option.fewest_players = int(body.text("fewest_players", "1"))
        option.most_players = int(body.text("most_players") or words.ANY_COUNT)
        if not body.text("default").isdecimal():
            option.default = body.flag("default")
            return CONDITION
        option.default, option.least = int(body.text("default")), int(body.text("least", "0"))
        option.most = int(body.text("most", "999999"))
        if not option.least <= option.default <= option.most:
            message = f"the default must lie between {option.least} and {option.most}"
            self.problems.error("E0301", message, body.items["default"].span)
        return NUMBER

    def _calculation(self, word: words.Calculation) -> Type:
        body = self.merged.body(word.entry)
        written = body.items.get("is")
        word.body = t.Faulty(body.span, UNKNOWN)
        if isinstance(written, Sequence):
            numbers = [self.texts.expression(item, NUMBER) for item in body.scalars("is")]
            word.body = t.Listed(written.span, types.NUMBERS, numbers)
        elif not isinstance(written, Scalar):
            return UNKNOWN
        elif isinstance(word, words.Adjective):
            return self._adjective(word, written)
        elif isinstance(word, words.Value):
            word.combine = body.text("combine", "sum")
            word.floor = self.texts.expression(floor, NUMBER) if (floor := body.scalar("floor")) else None
            return self._modifiable(word, written, _COMBINED.get(word.combine, NUMBER))
        elif isinstance(word, words.Noun):
            word.personal = body.flag("personal")
            return self._modifiable(word, written, ANY_SET)
        else:
            word.body = self.texts.expression(written, UNKNOWN, *word.params)
        if isinstance(word, words.Setting) and word.body.type is not types.NUMBERS:
            word.body = typing.expect(word.body, NUMBER, self.problems)
        return word.body.type

    def _adjective(self, word: words.Adjective, written: Scalar) -> Type:
        of = self.merged.body(word.entry).scalar("of")
        word.it = t.Var("it", self.texts.type(of) if of else types.ANY_THING)
        word.anywhere = self.merged.body(word.entry).flag("anywhere")
        word.body = self.texts.expression(written, UNKNOWN, word.it)
        if word.body.type in (CONDITION, UNKNOWN):
            return word.it.type.shaped(Shape.SET)
        word.body = self.texts.expression(written, ANY_SET)
        return (word.it.type if of else word.body.type).shaped(Shape.SET)

    def _modifiable(self, word: words.Value | words.Noun, written: Scalar, wanted: Type) -> Type:
        """Checks its body and its modifiers. A set can hold whatever any of them brings."""
        word.body = self.texts.expression_in(self._scope(word, written), wanted)
        whole = word.body
        for ability in self.abilities[word]:
            amount = self.texts.expression_in(self._scope(word, ability.text, ability.component.kind), wanted)
            _attach(Ability(ability.key, ability.component, word, amount, provenance_of(ability.text)))
            if wanted is ANY_SET and amount.type is not UNKNOWN:
                whole = typing.binary("or", whole, amount, written.span, self.problems)
        return whole.type.shaped(Shape.SET) if whole.type.shape in typing.THINGS else whole.type

    def _verb(self, verb: words.Verb) -> None:
        body = self.merged.body(verb.entry)
        if text := body.scalar("do"):
            verb.body = self.texts.block_in(self._scope(verb, text))
        elif verb.section == "decisions":
            options = body.named_scalars("options")
            for name, _, text in options:
                block = self.texts.block_in(self._scope(verb, text))
                verb.steps.append(words.Step(name, block, provenance_of(text)))
            either = t.Either(body.span, {option.name: option.body for option in verb.steps}, verb)
            verb.body = t.Block(body.span, [either] if verb.steps else [])
        else:
            self._procedure(verb)

    def _procedure(self, verb: words.Verb) -> None:
        written = self.merged.written(verb.entry)
        terms = Terms(
            {name: text for name, _, text in written.body.named_scalars("terms")}, self.texts.statements
        )
        scope = bindings = None
        for name, _, text in written.body.named_scalars("steps"):
            scope = scope or Scope(self.world, text, lenient=not written.sound).binding(*verb.params)
            bindings = bindings or Bindings(verb, scope)
            scope = bindings.for_text(replace(scope, text=text))
            block, scope = self.texts.step(scope, terms, partial(self._knows_term, written, name))
            for var, term in terms.bound.items():
                bindings.note([var], term.origin)
            bindings.note(scope.vars.values(), text.origin)
            worked_out = [*map(provenance_of, terms.bound.values())]
            verb.steps.append(words.Step(name, block, provenance_of(text), worked_out))
        # Where another pack has changed the steps, a term may have lost the names that it is defined by.
        if scope and not written.changes:
            terms.check_unused(scope)
        verb.body = t.Block(written.body.span, [each for step in verb.steps for each in step.body.statements])

    def _knows_term(self, procedure: WrittenEntry, step: str, term: str) -> bool:
        """Not if the step is inserted; nor if it replaces a released one which did not have that name."""
        if any(each.operation == "add" and each.path == ("steps", step) for each in procedure.changes):
            return False
        author, path = procedure.body.mapping("steps")[step].origin.pack, f"{procedure.path}.steps.{step}"
        if self.merged.is_official(author) or not self.merged.is_official(procedure.origin.pack):
            return True
        return first_release.had_name(term, path) or not first_release.had_path(path)

    def _resource(self, resource: words.Resource) -> None:
        body = self.merged.body(resource.entry)
        if text := body.scalar("amount"):
            resource.amount = self.texts.expression(text, NUMBER)
            if self.merged.written(resource.entry).sound and not body.items.keys() >= {"gain", "spend"}:
                message = 'a resource with an "amount" of its own needs "gain" and "spend" too'
                self.problems.error("E0110", message, resource.entry.span)
        if text := body.scalar("gain"):
            resource.gain = self.texts.block(text, *resource.params)
        if text := body.scalar("spend"):
            resource.spend = self.texts.block(text, *resource.params)
        if text := body.scalar("converts_from"):
            self._conversion(resource, text)

    def _conversion(self, resource: words.Resource, text: Scalar) -> None:
        source = self.world.names.first(text.text, text.origin, words.Resource)
        step = source
        while step and step is not resource:
            step = step.converts_from
        if source is None:
            self.world.names.report(
                text.text,
                text.span,
                text.origin,
                "resource",
                lambda m: isinstance(m, words.Resource),
                "E0203",
            )
        elif step:
            self.problems.error("E0304", f"{resource.name} would be converted from itself", text.span)
        else:
            resource.converts_from = source

    def _preferences(self, priority: words.Priority) -> None:
        for name, _, text in self.merged.body(priority.entry).named_scalars("prefer"):
            priority.preferences[name] = self.texts.preference(
                self._scope(priority, text).binding(priority.it)
            )
            priority.provenances[name] = provenance_of(text)
        for name, _, text in self.merged.body(priority.entry).named_scalars("before"):
            priority.before[name] = self.texts.block_in(self._scope(priority, text))

    def _reactions(self, word: words.Verb | words.Event) -> None:
        for ability in self.abilities[word]:
            actor = t.Var("actor", types.one(self.ruleset.players)) if ability.key == "after_anyone" else None
            scope = self._scope(word, ability.text, ability.component.kind)
            block = self.texts.block_in(scope.binding(actor) if actor else scope)
            _attach(Ability(ability.key, ability.component, word, block, provenance_of(ability.text), actor))


def _attach(ability: Ability) -> None:
    ability.target.abilities.append(ability)
    ability.component.abilities.append(ability)
