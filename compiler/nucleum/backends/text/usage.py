"""Which rules lead to which, as they were written."""

from functools import lru_cache

from nucleum.analysis.uses import values_of
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.written import trees_of


def rules_reached(rules: list[t.Tree], barred: set[t.Tree]) -> set[t.Tree]:
    """Each is a whole rule: a word's definition, an ability, or a component's field."""
    seen: set[t.Tree] = set()
    followed: set[object] = set()
    pending = list(rules)
    while pending:
        if (rule := pending.pop()) in seen or rule in barred:
            continue
        seen.add(rule)
        for node in rule.walk():
            if isinstance(node, t.Use | t.Call) and node.word not in followed:
                followed.add(node.word)
                pending += [*rules_of(node.word), *(ability.body for ability in node.word.abilities)]
            elif isinstance(node, t.FieldOf) and node.field not in followed:
                followed.add(node.field)
                pending += values_of(node.field)
    return seen


def rules_of(word: words.Word) -> list[t.Tree]:
    if isinstance(word, words.Priority):
        return [*word.preferences.values(), *word.before.values()]
    return [word.body] if isinstance(word, words.Verb | words.Calculation) else []


def is_played(word: words.Word, ruleset: Ruleset) -> bool:
    """Whether a game or a component uses it. One that only scenarios use is no rule."""
    return not _played(ruleset).isdisjoint(rules_of(word))


@lru_cache(maxsize=2)
def _played(ruleset: Ruleset) -> set[t.Tree]:
    printed = [tree for component in ruleset.components() for _, tree in trees_of(component)]
    return rules_reached([ruleset.outline.start, *printed], barred=set())
