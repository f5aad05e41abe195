"""What a rule set's text says about how its components can be judged."""

from collections.abc import Iterable, Iterator

from nucleum.diagnostics import Span
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Component, Field, Kind
from nucleum.model.written import all_trees, trees_of


def whole_of(component: Component) -> Component:
    while component.parent:
        component = component.parent
    return component


def named_by(component: Component) -> list[Component]:
    """What its printed fields point at, such as the set that it belongs to."""
    return [value.component for value in component.values.values() if isinstance(value, t.Named)]


def kinds_read(ruleset: Ruleset, *shapes: types.Type) -> dict[str, set[Kind]]:
    """For each verb and component by path, the kinds whose printed fields of these types it reads."""
    texts: dict[str, list[t.Tree]] = {verb.path: [verb.body] for verb in ruleset.words_of(words.Verb)}
    texts |= {each.path: [tree for _, tree in trees_of(each)] for each in ruleset.components()}
    found = {}
    for path, trees in texts.items():
        reads = [read for read in _reads(trees) if read.field.type in shapes]
        if kinds := {kind for read in reads for kind in read.subject.type.kinds or read.field.kinds}:
            found[path] = kinds
    return found


def requirements(ruleset: Ruleset) -> list[Field]:
    """The printed conditions that depend on the position, and that a choice or a `require` goes by."""
    demands = [
        node for block in ruleset.blocks() for node in block.walk() if isinstance(node, t.Choose | t.Require)
    ]
    fields = dict.fromkeys(read.field for read in _reads(demands, through_words=True))
    return [each for each in fields if each.type is types.CONDITION and _varies(each, each.kinds)]


def formula_of(kind: Kind) -> Field | None:
    """Its one printed number that depends on the position, if it is a shared kind with just one."""
    printed = [each for each in kind.fields.values() if each.type is types.NUMBER and not each.state]
    formulas = [each for each in printed if _varies(each, [kind])]
    return formulas[0] if len(formulas) == 1 and not kind.per_player else None


def works_unseen(component: Component) -> bool:
    """What an ability saves, by changing a figure or replacing a rule, is not in the record of causes."""
    abilities = (ability for part in component.family() for ability in part.abilities)
    return any(ability.key in ("modifies", "instead") for ability in abilities)


def wording_of(component: Component) -> list[tuple[str, list[str]]]:
    """All that is written on it, for telling whether two rule sets have it alike."""
    trees = (each for part in component.family() for each in trees_of(part))
    return sorted((path, [" ".join(node.span.text.split()) for node in tree.walk()]) for path, tree in trees)


def is_a_fans(span: Span, ruleset: Ruleset) -> bool:
    return span.file.label.partition("/")[0] not in {pack.id for pack in ruleset.packs if pack.official}


def has_a_fans_text(component: Component, ruleset: Ruleset) -> bool:
    """A fan has declared it, or written some of what it does. A new name is not enough."""
    spans = [tree.span for part in component.family() for _, tree in trees_of(part)]
    return any(is_a_fans(span, ruleset) for span in [component.entry.span, *spans])


def named_by_fans(ruleset: Ruleset) -> set[str]:
    """The components that a fan's text mentions."""
    trees = (tree for _, tree in all_trees(ruleset) if is_a_fans(tree.span, ruleset))
    return {node.component.path for tree in trees for node in tree.walk() if isinstance(node, t.Named)}


def is_stand_in(component: Component) -> bool:
    """In whole or in part."""
    for part in component.family():
        written = [part.provenance, *part.written.values(), *(each.provenance for each in part.abilities)]
        if any(each.is_stand_in for each in written):
            return True
    return False


def sets_in(ruleset: Ruleset) -> dict[str, list[Component]]:
    """What a `per_player` measure tells the wins of, each with the components that name it as their set."""
    measures = [each.of for each in ruleset.study.measures if each.per_player]
    kinds = {kind for each in measures if isinstance(each, t.Expr) for kind in each.type.kinds}
    wholes = ruleset.wholes()
    return {
        each.path: [member for member in wholes if each in named_by(member)]
        for each in wholes
        if each.kind in kinds
    }


def _varies(field: Field, kinds: Iterable[Kind]) -> bool:
    values = (each.values.get(field.name) for kind in kinds for each in kind.components)
    return any(value and not isinstance(value, t.Literal) for value in values)


def _reads(trees: Iterable[t.Tree], through_words: bool = False) -> Iterator[t.FieldOf]:
    pending, seen = list(trees), set()
    while pending:
        for node in pending.pop().walk():
            if isinstance(node, t.FieldOf) and not node.field.state:
                yield node
            elif through_words:
                for word in _calculations_in(node):
                    if word not in seen:
                        seen.add(word)
                        pending.append(word.body)


def _calculations_in(node: t.Tree) -> list[words.Calculation]:
    used = node.adjectives if isinstance(node, t.Selector) else [node.word] if isinstance(node, t.Use) else []
    return [each for each in used if isinstance(each, words.Calculation)]
