"""Resources that can be paid without being used up."""

from nucleum.analysis import meaning_of
from nucleum.analysis.effects import disturbs
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t


def find_unspent(ruleset: Ruleset, problems: Problems) -> None:
    meaning = meaning_of(ruleset)
    for resource in ruleset.words_of(words.Resource):
        if resource.spend is None:
            continue
        held = meaning.effects(meaning.weave.held(resource)).reads
        named = {node.var for node in resource.spend.walk() if isinstance(node, t.Local)}
        if not disturbs(meaning.effects(resource.spend).changes, held):
            fault = "takes none of it away, so paying it costs nothing"
        elif named.isdisjoint(resource.params):
            fault = 'never reads "amount", so it does not take what is paid'
        else:
            continue
        hint = 'take "amount" away; to ask for it without spending it, use "require"'
        problems.warn("E1108", f"spending {resource.name} {fault}", resource.spend.span, hint)
