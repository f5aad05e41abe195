"""The functions that the kernel calls by name (`nucleum_runtime.contract.Code`)."""

from nucleum.analysis.weaving import Routine
from nucleum.backends.python.routines import Routines
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model.ruleset import Ruleset


def entry_trees(ruleset: Ruleset) -> list[t.Tree]:
    """All that the entry points are written from."""
    outline = ruleset.outline
    trees: list[t.Tree] = [outline.start, outline.scenario_start, outline.seats, outline.score, outline.wins]
    trees += [outline.categories, outline.points, *ruleset.study.evaluation.values()]
    for panel in ruleset.panels:
        trees += filter(None, [panel.rows, panel.order, *panel.columns.values()])
    return trees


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
    _write_panels(routines)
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


def _write_panels(routines: Routines) -> None:
    code, calls = routines.code, []
    for panel in code.ruleset.panels:
        at = Locals().binding(panel.it)
        it, rows = at[panel.it], code.sequence(panel.rows, at)
        if panel.order:
            rows = f"sorted({rows}, key=lambda {it}: {code(panel.order, at)})"
        cells = ", ".join([it, *(code(cell, at) for cell in panel.columns.values())])
        name = routines.module.reserve(f"get_{panel.entry.id}_panel")
        _returning(name, f"[[{cells}] for {it} in {rows}]", panel.rows, panel.entry.path, routines)
        calls.append(f"{name}(g, me)")
    _returning("panels", f"[{', '.join(calls)}]", code.ruleset.outline.start, "panels", routines)


def _returning(name: str, code: str, origin: t.Tree, title: str, routines: Routines) -> None:
    routines.module.function(name, ["g", "me"], origin.span, title).give(code)
