"""The log, with each of an automatic seat's deeds beside the reasons that led to it."""

from dataclasses import dataclass

from nucleum.apps.web.seat_view import SeatView
from nucleum_runtime.log import DECIDED


@dataclass
class Line:
    text: str
    ink: str
    reasons: list[str]


def journal(view: SeatView, most_records: int | None) -> list[Line]:
    lines, reasons, wording = list[Line](), list[str](), view.wording
    for record in view.records[-(most_records or 0) :]:
        if record[0] == DECIDED or not (text := wording.line(record)):
            continue
        if record[0] in wording.reasons:
            reasons.append(text)
        else:
            lines.append(Line(text, view.strips.ink(view.component(record[1])), reasons))
            reasons = []
    return lines
