"""Cleaning a pack's icons. Only drawing survives: nothing that could run, or reach outside the icon."""

import re
from dataclasses import dataclass
from functools import cache
from html import escape
from xml.parsers import expat

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_DRAWN = {
    "svg", "g", "defs", "use", "symbol", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
    "text", "tspan", "linearGradient", "radialGradient", "stop", "clipPath", "mask", "style",
}  # fmt: skip
_IGNORED = {"metadata", "title", "desc"}
_OUTSIDE = re.compile(r"""url\s*\(\s*(?!["']?#)|image-set|@|\\""", re.IGNORECASE)
_DEEPEST, _MOST_ELEMENTS, _MOST_USES = 30, 2000, 16


@dataclass
class BadIcon(Exception):
    message: str
    line: int


@cache
def cleaned(svg: str) -> str:
    """Written anew, without what drawing programs add for themselves."""
    return _Cleaner().read(svg)


class _Cleaner:
    def __init__(self) -> None:
        self.parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.buffer_text = self.characters, True
        parser.EntityDeclHandler = lambda *_: self.refuse("declares an entity")
        self.written: list[str] = []
        self.open: list[str | None] = []
        """None for an element that is skipped, with all inside it."""

    def refuse(self, fault: str) -> None:
        raise BadIcon(f"this icon {fault}", self.parser.CurrentLineNumber)

    def read(self, svg: str) -> str:
        try:
            self.parser.Parse(svg, True)
        except expat.ExpatError as error:
            raise BadIcon(
                f"this icon is not valid SVG: {expat.ErrorString(error.code)}", error.lineno
            ) from None
        if sum(part.startswith("<use") for part in self.written) > _MOST_USES:
            self.refuse(f"has more than {_MOST_USES} <use> elements")
        return "".join(self.written)

    def start(self, qualified: str, attributes: dict[str, str]) -> None:
        space, _, name = qualified.rpartition(" ")
        if not self.open and (name != "svg" or space not in ("", _SVG)):
            self.refuse("does not start with <svg>")
        if None in self.open or space not in ("", _SVG) or name in _IGNORED:
            self.open.append(None)
            return
        if name not in _DRAWN:
            self.refuse(f"holds <{name}>, and an icon may only draw shapes and text")
        if len(self.open) > _DEEPEST or len(self.written) > 2 * _MOST_ELEMENTS:
            self.refuse("has too many parts")
        if not self.open and "viewBox" not in attributes and not attributes.keys() >= {"width", "height"}:
            self.refuse('has no size: give <svg> a viewBox, such as "0 0 24 24"')
        kept = {"xmlns": _SVG} if not self.open else {}
        for key, value in attributes.items():
            space, _, key = key.rpartition(" ")
            if key.lower().startswith("on") or _OUTSIDE.search(value) or (key == "href" and value[:1] != "#"):
                if space in ("", _XLINK):
                    self.refuse(f'has "{key}", which could run a script or read another file')
            elif space in ("", _XLINK):
                kept[key] = value
        self.open.append(name)
        self.written.append(
            f"<{name}" + "".join(f' {key}="{escape(text)}"' for key, text in kept.items()) + ">"
        )

    def end(self, _: str) -> None:
        if name := self.open.pop():
            self.written.append(f"</{name}>")

    def characters(self, text: str) -> None:
        if self.open[-1] == "style" and _OUTSIDE.search(text):
            self.refuse("has a style that could read another file")
        if self.open[-1] in ("style", "text", "tspan"):
            self.written.append(escape(text))
