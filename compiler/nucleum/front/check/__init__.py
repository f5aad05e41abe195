"""From merged entries to a rule set: names are resolved, types checked, and dead ends ruled out."""

from nucleum.diagnostics import Problems
from nucleum.front.check.components import Components
from nucleum.front.check.declarations import Declarations
from nucleum.front.check.legality import check_legality
from nucleum.front.check.names import Names
from nucleum.front.check.outline import check_outline, check_panels, check_scenarios
from nucleum.front.check.pruning import prune
from nucleum.front.check.sizes import check_sizes
from nucleum.front.check.study import check_study
from nucleum.front.check.vocabulary import Vocabulary
from nucleum.front.merge.merged import Merged
from nucleum.model import Ruleset


def check(merged: Merged, problems: Problems) -> Ruleset | None:
    """None if the packs add up to no game. The rule set is sound unless errors were reported."""
    if not merged.find("kinds", "players", ["core"]):
        problems.error("E0505", 'every game needs "kinds.players"', merged.packs[-1].header.keys["id"])
        return None
    ruleset, names = Ruleset(merged), Names(merged, problems)
    Declarations(ruleset, names, problems).declare()
    vocabulary = Vocabulary(ruleset, names, problems)
    components = Components(vocabulary)
    components.find_abilities()
    vocabulary.check()
    components.check()
    ruleset.scenarios = check_scenarios(vocabulary.texts)
    ruleset.panels = check_panels(vocabulary.texts)
    ruleset.study = check_study(vocabulary.texts)
    outline = check_outline(vocabulary.texts)
    vocabulary.world.inspections.fill_in(ruleset)
    if outline is None:
        return None
    ruleset.outline = outline
    if not check_sizes(ruleset, problems):
        return None
    check_legality(ruleset, problems)
    prune(ruleset, problems)
    return ruleset
