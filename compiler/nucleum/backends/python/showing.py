"""The functions that tell what players are shown. No rule calls them."""

from nucleum.analysis.names import free_names
from nucleum.analysis.subjects import subjects_of
from nucleum.backends.python.routines import Routines
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.panels import Panel
from nucleum.model.ruleset import Ruleset


def shown_trees(ruleset: Ruleset) -> list[t.Expr]:
    return [*(tree for panel in ruleset.panels for tree in panel.trees()), *_holdings(ruleset)]


def write_panels(routines: Routines) -> None:
    """`panels` gives each one's rows, and `furnishings` all else that is drawn on it."""
    ruleset = routines.code.ruleset
    for name, write in (("panels", _write_rows), ("furnishings", _write_furnishing)):
        calls = [write(panel, routines) for panel in ruleset.panels]
        out = routines.module.function(name, ["g", "me"], ruleset.outline.start.span, name)
        out.give(f"[{', '.join(calls)}]")


def write_holdings(routines: Routines) -> None:
    """How much the player has of each resource."""
    ruleset = routines.code.ruleset
    amounts = [routines.code(amount, Locals()) for amount in _holdings(ruleset)]
    out = routines.module.function("holdings", ["g", "me"], ruleset.outline.start.span, "resources")
    out.give(f"[{', '.join(amounts)}]")


def write_standings(routines: Routines) -> None:
    """The space on which each row of the player's own tracks stands."""
    code, at_each = routines.code, []
    for panel in code.ruleset.panels:
        if panel.track and panel.personal:
            at = Locals().binding(panel.it)
            it, space = at[panel.it], code(next(iter(panel.columns.values())), at)
            at_each.append(f"{{{it}: {space} for {it} in {code.sequence(panel.rows, at)}}}")
    out = routines.module.function("standings", ["g", "me"], code.ruleset.outline.start.span, "tracks")
    out.give(" | ".join(at_each) or "{}")


def write_subjects(routines: Routines) -> None:
    """What each question is about, given the values that wait in its frame."""
    code = routines.code
    params = ["g", "me", "question", "held"]
    out = routines.module.function("subjects", params, code.ruleset.outline.start.span, "questions")
    for number, question in enumerate(routines.questions):
        if not (subjects := subjects_of(question, code.ruleset)):
            continue
        at = Locals().binding(*question.kept)
        out.at(question.asked.span)
        with out.suite("if", f"question == {number}"):
            if question.kept:
                out.assign(f"[{', '.join(at[var] for var in question.kept)}]", "held")
            items = ", ".join(f"{name!r}: {code(value, at)}" for name, value in subjects.items())
            out.give(f"{{{items}}}")
    out.give("{}")


def _holdings(ruleset: Ruleset) -> list[t.Expr]:
    return [t.Use(each.entry.span, types.NUMBER, each, {}) for each in ruleset.words_of(words.Resource)]


def _write_rows(panel: Panel, routines: Routines) -> str:
    code, at = routines.code, Locals().binding(panel.it)
    it, rows = at[panel.it], code.sequence(panel.rows, at)
    if panel.order:
        rows = f"sorted({rows}, key=lambda {it}: {code(panel.order, at)})"
    cells = ", ".join([it, *(code(cell, at) for cell in panel.columns.values())])
    return _write(f"get_{panel.entry.id}_panel", f"[[{cells}] for {it} in {rows}]", panel, routines)


def _write_furnishing(panel: Panel, routines: Routines) -> str:
    """A mark is a list by space; or if it reads the row, such a list for each row."""
    code, at, parts = routines.code, Locals().binding(panel.it), {}
    each_row = f"for {at[panel.it]} in {code.sequence(panel.rows, at)}"
    if panel.faded:
        parts["faded"] = f"{{{at[panel.it]}: {code(panel.faded, at)} {each_row}}}"
    if panel.vacant:
        parts["vacant"] = code(panel.vacant, at)
    if track := panel.track:
        spaces, at, marks = code.sequence(track.spaces, at), at.binding(track.space), []
        for mark in track.marks.values():
            by_space = f"[{code(mark, at)} for {at[track.space]} in {spaces}]"
            by_row = f"{{{at[panel.it]}: {by_space} {each_row}}}"
            marks.append(by_row if panel.it in free_names(mark) else by_space)
        parts |= {"spaces": f"list({spaces})", "marks": f"[{', '.join(marks)}]"}
    if not parts:
        return "{}"
    items = ", ".join(f"{key!r}: {value}" for key, value in parts.items())
    return _write(f"get_{panel.entry.id}_furnishing", f"{{{items}}}", panel, routines)


def _write(wanted: str, result: str, panel: Panel, routines: Routines) -> str:
    """The call of a new function that gives that result."""
    name = routines.module.reserve(wanted)
    routines.module.function(name, ["g", "me"], panel.rows.span, panel.entry.path).give(result)
    return f"{name}(g, me)"
