"""From merged entries to a rule set: names are resolved, types checked, and dead ends ruled out."""

from nucleum.diagnostics import Problems
from nucleum.front.check.catalogues import catalogues_of
from nucleum.front.check.companion import check_companion
from nucleum.front.check.components import Components
from nucleum.front.check.declarations import Declarations
from nucleum.front.check.examples import check_examples, without_displaced
from nucleum.front.check.expectations import check_described, check_expectations, without_senseless
from nucleum.front.check.fits import drop_displaced_terms
from nucleum.front.check.legality import check_legality
from nucleum.front.check.names import Names
from nucleum.front.check.outline import check_outline, check_scenarios
from nucleum.front.check.panels import check_panels
from nucleum.front.check.pruning import prune
from nucleum.front.check.sizes import check_sizes
from nucleum.front.check.study import check_study
from nucleum.front.check.vocabulary import Vocabulary
from nucleum.front.load.nodes import text_under
from nucleum.front.merge.merged import Merged, PackInfo
from nucleum.model import Ruleset
from nucleum.model.entries import PackHeader
from nucleum.model.provenance import CORE


def check(merged: Merged, problems: Problems) -> Ruleset | None:
    """None if the packs add up to no game. The rule set is sound unless errors were reported."""
    if not merged.find("kinds", "players", [CORE]):
        problems.error("E0505", 'every game needs "kinds.players"', merged.packs[-1].header.keys["id"])
        return None
    ruleset, names = _empty_ruleset(merged), Names(merged, problems)
    declarations = Declarations(ruleset, names, problems)
    declarations.declare()
    if declarations.things.is_too_many:
        declarations.things.report(problems)
        return None
    vocabulary = Vocabulary(ruleset, names, problems)
    components = Components(vocabulary)
    components.find_places()
    components.find_abilities()
    vocabulary.check()
    components.check()
    ruleset.scenarios = check_scenarios(vocabulary.texts)
    ruleset.examples = check_examples(vocabulary.texts)
    ruleset.after_setup = check_expectations(vocabulary.texts)
    ruleset.described = check_described(vocabulary.texts)
    ruleset.panels = check_panels(vocabulary.texts)
    ruleset.study = check_study(vocabulary.texts)
    ruleset.companion = check_companion(vocabulary.texts)
    outline = check_outline(vocabulary.texts)
    vocabulary.world.inspections.fill_in(ruleset)
    if outline is None:
        return None
    ruleset.outline = outline
    if not check_sizes(ruleset, problems):
        return None
    check_legality(ruleset, problems)
    prune(ruleset, merged, problems)
    ruleset.examples = without_displaced(ruleset)
    ruleset.after_setup = without_senseless(ruleset)
    drop_displaced_terms(ruleset)
    return ruleset


def _empty_ruleset(merged: Merged) -> Ruleset:
    """It has the packs, their entries and their text, and as yet no meaning for any of them."""
    return Ruleset(
        packs=[_header(pack) for pack in merged.packs],
        entries=[merged.in_model(entry) for entries in merged.sections.values() for entry in entries],
        removed=[merged.in_model(entry) for entry in merged.removed],
        catalogues=catalogues_of(merged),
    )


def _header(pack: PackInfo) -> PackHeader:
    return PackHeader(
        pack.id,
        name=text_under(pack.header, "name"),
        requires=tuple(required.text for required in pack.header.scalars("requires")),
        supporting=pack.header.flag("supporting"),
        official=pack.is_official,
    )
