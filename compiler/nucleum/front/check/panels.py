"""Checking panels."""

from nucleum.diagnostics import one_of
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Component
from nucleum.model.panels import Panel, Track


def check_panels(texts: Texts) -> list[Panel]:
    return [_panel(entry, texts) for entry in texts.world.merged.ranked("panels")]


def _panel(entry: WrittenEntry, texts: Texts) -> Panel:
    body = entry.body
    rows = texts.expression(body.scalars("rows")[0], types.ANY_SET)
    it = t.Var("it", rows.type.element)

    def optional(key: str, wanted: types.Type, *vars: t.Var) -> t.Expr | None:
        text = body.scalar(key)
        return _fitting(text, body, texts, wanted, *vars) if text else None

    columns = _cells(body, "columns", texts, it)
    track = _track(body, texts, it)
    first = next(iter(columns.values()), None)
    if track and (first is None or first.type not in (types.NUMBER, types.UNKNOWN)):
        message = "a track needs a number in its first column, to tell where each row stands"
        texts.world.problems.error("E0301", message, first.span if first else entry.span)
    for name in body.scalars("printed"):
        if name.text not in columns and not texts.world.merged.is_official(name.origin.pack):
            message = f'this panel has no column called "{name.text}"'
            texts.world.problems.error("E0301", message, name.span, one_of(name.text, columns))
    board = body.scalar("board")
    return Panel(
        texts.world.merged.in_model(entry),
        rows,
        it,
        optional("by", types.NUMBER, it),
        columns,
        printed=[name.text for name in body.scalars("printed") if name.text in columns],
        always=body.flag("always"),
        details=body.flag("details"),
        personal=body.flag("personal"),
        track=track,
        board=_board(board, texts) if board else None,
        across=int(body.text("across") or 0),
        faded=optional("faded", types.CONDITION, it),
        vacant=optional("vacant", types.NUMBER),
    )


def _fitting(text: Scalar, panel: Mapping, texts: Texts, wanted: types.Type, *vars: t.Var) -> t.Expr | None:
    """None if it is shipped, and makes no sense for the rows that a fan has given its panel."""
    merged, problems = texts.world.merged, texts.world.problems
    if merged.is_official(panel.items["rows"].origin.pack) or not merged.is_official(text.origin.pack):
        return texts.expression(text, wanted, *vars)
    with problems.set_aside() as faults:
        expr = texts.expression(text, wanted, *vars)
    return None if faults.errors else expr


def _cells(body: Mapping, key: str, texts: Texts, *vars: t.Var) -> dict[str, t.Expr]:
    checked = {
        name: _fitting(text, body, texts, types.UNKNOWN, *vars) for name, _, text in body.named_scalars(key)
    }
    cells = {name: cell for name, cell in checked.items() if cell}
    for cell in cells.values():
        if cell.type in (types.EFFECT, types.ACTION):
            hint = 'set "details: true" to show it'
            texts.world.problems.error("E0301", "a column cannot hold an effect", cell.span, hint)
    return cells


def _track(body: Mapping, texts: Texts, it: t.Var) -> Track | None:
    """Its spaces are written as a list of numbers would be in a rule, or as the first and the last."""
    spaces: t.Expr
    if written := body.scalar("track"):
        spaces = texts.expression(written, types.NUMBERS)
    elif ends := body.scalars("track"):
        first, last = (t.Literal(end.span, types.NUMBER, int(end.text)) for end in (ends[0], ends[-1]))
        spaces = t.Binary(first.span, types.NUMBERS, "to", first, last)
    else:
        if "marks" in body.keys:
            hint = 'give the panel a "track", or call them "columns"'
            texts.world.problems.error("E0301", "only a track can have marks", body.keys["marks"], hint)
        return None
    space = t.Var("space", types.NUMBER)
    return Track(spaces, space, _cells(body, "marks", texts, it, space))


def _board(text: Scalar, texts: Texts) -> Component | None:
    named = texts.expression(text, types.UNKNOWN)
    if isinstance(named, t.Named):
        return named.component
    if named.type is not types.UNKNOWN:
        texts.world.problems.error("E0301", "a board is named by the id of a place", text.span)
    return None
