"""The log, with each of an automatic seat's deeds beside the reasons that led to it."""

from dataclasses import dataclass

from nucleum.apps.web.scene import Scene
from nucleum_runtime.log import DECIDED


@dataclass
class Line:
    text: str
    ink: str
    reasons: list[str]


def journal(scene: Scene, most_records: int | None) -> list[Line]:
    lines, reasons, wording = list[Line](), list[str](), scene.wording
    for record in scene.records[-(most_records or 0) :]:
        if record[0] == DECIDED or not (text := wording.line(record)):
            continue
        if record[0] in wording.reasons:
            reasons.append(text)
        else:
            lines.append(Line(text, scene.strips.ink(scene.component(record[1])), reasons))
            reasons = []
    return lines
