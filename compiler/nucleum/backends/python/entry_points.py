"""The functions that the kernel calls by name."""

from nucleum.backends.python.routines import Routine
from nucleum.backends.python.source import Locals, tidy
from nucleum.backends.python.statements import Statements
from nucleum.model import tree as t
from nucleum.model.ruleset import GameOutline, Panel, Ruleset


def write_outline(outline: GameOutline, statements: Statements) -> None:
    for name in ("start", "scenario_start", "seats", "score", "wins"):
        write_tree(name, getattr(outline, name), f"game.{name}", statements)
    at, code = Locals().binding(outline.category), statements.code
    it, categories = at[outline.category], code.sequence(outline.categories, at)
    breakdown = f"[({it}, {code(outline.points, at)}) for {it} in {categories}]"
    _returning("breakdown", breakdown, outline.points, "game.points", statements)


def write_tree(name: str, tree: t.Expr | t.Block, title: str, statements: Statements) -> None:
    if isinstance(tree, t.Block):
        statements.routine(Routine(title, [], tree.statements, tree.span), name)
    else:
        _returning(name, statements.code(tree, Locals()), tree, title, statements)


def write_worth(ruleset: Ruleset, statements: Statements) -> None:
    """The sum of the evaluation's terms; with none, the score."""
    terms = [*ruleset.study.evaluation.values()] or [ruleset.outline.score]
    out = statements.module.function("worth", ["g", "me"], terms[0].span, "evaluation")
    out.emit("value = 0")
    for term in terms:
        out.at(term.span)
        out.emit(f"value += {tidy(statements.code(term, Locals()))}")
    out.emit("return value")


def write_panels(panels: list[Panel], outline: GameOutline, statements: Statements) -> None:
    """`panels` gives each panel's rows: the thing, then its cells."""
    code, calls = statements.code, []
    for panel in panels:
        at = Locals().binding(panel.it)
        it, rows = at[panel.it], code.sequence(panel.rows, at)
        if panel.order:
            rows = f"sorted({rows}, key=lambda {it}: {code(panel.order, at)})"
        cells = ", ".join([it, *(code(cell, at) for cell in panel.columns.values())])
        name = statements.module.reserve(f"get_{panel.entry.id}_panel")
        _returning(name, f"[[{cells}] for {it} in {rows}]", panel.rows, panel.entry.path, statements)
        calls.append(f"{name}(g, me)")
    _returning("panels", f"[{', '.join(calls)}]", outline.start, "panels", statements)


def _returning(name: str, code: str, origin: t.Tree, title: str, statements: Statements) -> None:
    statements.module.function(name, ["g", "me"], origin.span, title).emit(f"return {tidy(code)}")
