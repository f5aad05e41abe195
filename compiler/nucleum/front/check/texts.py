"""From a YAML value to a checked tree."""

from dataclasses import replace

from nucleum.diagnostics import Span
from nucleum.front.check.declarations import PLAIN_TYPES, contained
from nucleum.front.check.scope import Scope, World
from nucleum.front.check.statements import Statements
from nucleum.front.check.terms import Knows, Terms
from nucleum.front.load.nodes import Scalar
from nucleum.front.load.signatures import Signature, read_signature
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Kind
from nucleum.model.types import UNKNOWN, Shape, Type


class Texts:
    def __init__(self, world: World) -> None:
        self.world, self.statements = world, Statements()

    def expression(self, text: Scalar, wanted: Type, *vars: t.Var, this: Kind | None = None) -> t.Expr:
        return self.expression_in(Scope(self.world, text, this=this).binding(*vars), wanted)

    def expression_in(self, scope: Scope, wanted: Type) -> t.Expr:
        syntax = scope.parse("expr")
        return self.statements.expr(syntax, scope, wanted) if syntax else t.Faulty(scope.text.span, UNKNOWN)

    def preference(self, scope: Scope) -> t.Expr:
        syntax = scope.parse("expr")
        return (
            self.statements.expr.preference(syntax, scope) if syntax else t.Faulty(scope.text.span, UNKNOWN)
        )

    def block(self, text: Scalar, *vars: t.Var, this: Kind | None = None) -> t.Block:
        return self.block_in(Scope(self.world, text, this=this).binding(*vars))

    def block_in(self, scope: Scope) -> t.Block:
        syntax = scope.parse("block")
        return self.statements(syntax, scope) if syntax else t.Block(scope.text.span, [])

    def step(self, scope: Scope, terms: Terms, knows: Knows) -> tuple[t.Block, Scope]:
        """The scope's text as a block, and the scope that it leaves for a next step."""
        if syntax := scope.parse("block"):
            return terms.step(syntax, scope, knows)
        return t.Block(scope.text.span, []), replace(scope, lenient=True)

    def type(self, text: Scalar) -> Type:
        """That of a signature, whose element may be any noun."""
        signature = read_signature(text.text) or Signature(None, text.text, None)
        element = self._element(signature.element, text, text.span)
        if element.shape in (Shape.EFFECT, Shape.ACTION):
            self.world.problems.error("E0301", "only a component's field can hold an effect", text.span)
            return UNKNOWN
        return contained(element, signature, text.span, self.world.problems)

    def _element(self, name: str, text: Scalar, span: Span) -> Type:
        def is_noun(meaning: object) -> bool:
            return isinstance(meaning, Kind | words.Noun)

        match self.world.names.find(name, text.origin, is_noun):
            case _ if name in PLAIN_TYPES:
                return PLAIN_TYPES[name]
            case [Kind() as kind, *_]:
                return types.one(kind)
            case [words.Noun() as noun, *_]:
                self.world.prepare(noun, span)
                return noun.type.element
        hint = 'write "number", "condition" or a noun'
        self.world.names.report(name, span, text.origin, "type", is_noun, hint=hint)
        return UNKNOWN


def default_of(text: Scalar) -> Scalar | None:
    """What follows the `=` of a signature."""
    signature = read_signature(text.text)
    if signature is None or signature.default_at is None:
        return None
    return Scalar(
        text.text[signature.default_at :], text.locate(signature.default_at, len(text.text)), text.origin
    )
