"""The functions that the kernel calls by name (`nucleum_runtime.contract.Code`)."""

from nucleum.analysis.weaving import Routine
from nucleum.backends.python.routines import Routines
from nucleum.backends.python.showing import shown_trees, write_holdings, write_panels, write_standings
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model.ruleset import Ruleset


def entry_trees(ruleset: Ruleset) -> list[t.Tree]:
    """All that the entry points are written from."""
    outline = ruleset.outline
    trees: list[t.Tree] = [outline.start, outline.scenario_start, outline.seats, outline.score, outline.wins]
    trees += [outline.categories, outline.points, *ruleset.study.evaluation.values()]
    return [*trees, *shown_trees(ruleset)]


def fitted_terms(ruleset: Ruleset) -> dict[tuple[str, str], list[t.Expr]]:
    """What the fitted bots work out, by the bot's name and "terms" or "clock"."""
    found = {}
    for name, bot in ruleset.study.bots.items():
        if bot.fit:
            found[name, "terms"] = [term.expr for term in bot.fit.terms]
            found[name, "clock"] = [term.expr for term in bot.fit.clock]
    return found


def write_terms(title: str, terms: list[t.Expr], routines: Routines) -> str:
    """A function that lists their values, by its name."""
    name = routines.module.reserve(f"fitted_{title}")
    origin = terms[0] if terms else routines.code.ruleset.outline.score
    out = routines.module.function(name, ["g", "me"], origin.span, f"a bot's {title}")
    names = [f"term_{number}" for number in range(len(terms))]
    for local, term in zip(names, terms, strict=True):
        out.at(term.span)
        out.assign(local, routines.code(term, Locals()))
    out.give(f"[{', '.join(names)}]")
    return name


def write_entry_points(routines: Routines) -> None:
    outline = routines.code.ruleset.outline
    write_tree("start", outline.start, "game.start", routines)
    write_tree("scenario_start", outline.scenario_start, "game.scenario_start", routines)
    write_tree("seats", outline.seats, "game.seats", routines)
    if routines.guards.tracer:
        return  # A traced build only replays moves.
    write_tree("score", outline.score, "game.score", routines)
    write_tree("wins", outline.wins, "game.wins", routines)
    _write_breakdown(routines)
    write_panels(routines)
    write_holdings(routines)
    write_standings(routines)
    _write_worth(routines)


def write_tree(name: str, tree: t.Expr | t.Block, title: str, routines: Routines) -> None:
    if isinstance(tree, t.Block):
        routines.name_of(Routine(title, [], tree), name)
    else:
        _returning(name, routines.code(tree, Locals()), tree, title, routines)


def _write_breakdown(routines: Routines) -> None:
    code, outline = routines.code, routines.code.ruleset.outline
    at = Locals().binding(outline.category)
    it, categories = at[outline.category], code.sequence(outline.categories, at)
    breakdown = f"[({it}, {code(outline.points, at)}) for {it} in {categories}]"
    _returning("breakdown", breakdown, outline.points, "game.points", routines)


def _write_worth(routines: Routines) -> None:
    """The sum of the evaluation's terms; with none, the score."""
    ruleset = routines.code.ruleset
    terms = [*ruleset.study.evaluation.values()] or [ruleset.outline.score]
    out = routines.module.function("worth", ["g", "me"], terms[0].span, "evaluation")
    out.assign("value", "0")
    for term in terms:
        out.at(term.span)
        out.assign("value", routines.code(term, Locals()), "+=")
    out.give("value")


def _returning(name: str, code: str, origin: t.Tree, title: str, routines: Routines) -> None:
    routines.module.function(name, ["g", "me"], origin.span, title).give(code)
