"""The log, with each of an automatic seat's deeds beside the reasons that led to it."""

from dataclasses import dataclass

from nucleum.apps.web.seat_view import SeatView
from nucleum_runtime.probe import Probe


@dataclass
class Line:
    text: str
    ink: str
    reasons: list[str]


def journal(view: SeatView, most_records: int | None) -> list[Line]:
    lines, reasons, wording = list[Line](), list[str](), view.wording
    for record, seen in Probe(view.game).witnessed()[-(most_records or 0) :]:
        if not (text := wording.line(record, seen[view.viewer - 1])):
            continue
        if record[0] in wording.reasons:
            reasons.append(text)
        else:
            lines.append(Line(text, view.strips.ink(view.component(record[1])), reasons))
            reasons = []
    return lines
