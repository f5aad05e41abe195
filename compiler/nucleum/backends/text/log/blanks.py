"""From a catalogue's line to a template whose blanks the kernel can fill without knowing any grammar."""

from collections.abc import Iterable, Mapping

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, Phrase
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.entries import Entry
from nucleum.model.provenance import Text
from nucleum.model.templates import NUMBERS, Placeholder, pieces, placeholders
from nucleum_runtime.log_text import Blank, Template

TO, FROM = "to", "from"
"""Forms of a name beside its cases: with the preposition for going there, or for leaving."""
GIST = "gist"
"""In place of a case: not the thing's name, but what it does."""

_TABULATED = 200
_LISTS = ("list", "candidates")
_WHEREABOUTS = {
    "place": ("@place", ""),
    "source": ("@source", ""),
    TO: ("@place", TO),
    FROM: ("@source", FROM),
}
"""The placeholders for where a thing lies and lay: the kernel's slot, and the form if that is settled."""

Shapes = Mapping[str, str]
Known = Mapping[str, Phrase | str]


def shapes_of(params: Iterable[t.Var]) -> dict[str, str]:
    return {param.name: param.type.shape.name.lower() for param in params}


def _first_list(line: str, shapes: Shapes) -> str:
    lists = (each.name for each in placeholders(line) if shapes.get(each.name) in _LISTS)
    return next(lists, "")


def written_line(writer: Writer, entry: Entry, key: str, path: str = "") -> str | None:
    """An English line left blank says that there is nothing to tell, in any language."""
    key = f"{path or entry.path}.{key}"
    english = writer.catalogue.own(key, entry, ENGLISH)
    if isinstance(english, Text) and not english.text:
        return ""
    line = writer.catalogue.text(key, entry)
    return line.text if line else None


class Blanks:
    def __init__(self, writer: Writer) -> None:
        self._grammar = writer.grammar
        self._plural_forms = [self._grammar.locale.plural_form(number) for number in range(_TABULATED)]
        self._categories = sorted(set(self._plural_forms))
        self.first_case = NOMINATIVE if NOMINATIVE in self._grammar.cases else self._grammar.cases[0]

    def plurals(self) -> list[int]:
        return [self._categories.index(category) for category in self._plural_forms]

    def singular_verbs(self) -> list[bool]:
        """A numeral that puts its noun in another case leaves the verb with nothing plural to agree with."""
        governed = (self._grammar.listed(f"counting.{each}.{NOMINATIVE}") for each in self._categories)
        return [bool(cases) and not cases[0].startswith(NOMINATIVE) for cases in governed]

    def after_numerals(self, noun: str, case: str) -> list[str]:
        phrase = self._grammar.noun(noun)
        return [self._grammar.after_numeral(category, phrase, case) for category in self._categories]

    def phrase(self, key: str, shapes: Shapes, known: Known | None = None) -> Template:
        return self.template(self._grammar.template(f"log.{key}"), shapes, known)

    def template(self, line: str, shapes: Shapes, known: Known | None = None) -> Template:
        """`shapes` describes the kernel's slots. What is `known` already is filled in here."""
        return [self._piece(line, piece, shapes, known or {}) for piece in pieces(line) if piece]

    def _piece(self, line: str, piece: str | Placeholder, shapes: Shapes, known: Known) -> str | Blank:
        if isinstance(piece, str):
            return piece
        if piece.sign == "~":
            other, *beginnings = self._grammar.listed(f"before.{piece.name}") or [piece.name]
            return piece.name, "before", other, beginnings
        if piece.sign == "-" and (subject := _first_list(line[piece.end :], shapes)):
            one, many = ("".join(self._grammar.listed(f"endings.{piece.name}.{n}")[:1]) for n in NUMBERS)
            return subject, "ending", one, [many]
        case = piece.case if piece.case in self._grammar.cases else self.first_case
        assert case
        if GIST in piece.marks and shapes.get(piece.name) == "thing":
            return piece.name, "sentence" if piece.order == "sentence" else "thing", GIST, []
        if shapes.get(piece.name) == "candidates" and piece.case:  # The names in a menu do not decline.
            return piece.name, "list", case, []
        if piece.name in shapes and not piece.sign:
            shape = (
                "described" if "full" in piece.marks and shapes[piece.name] == "thing" else shapes[piece.name]
            )
            unit = piece.unit and known.get(piece.unit, piece.unit)
            return piece.name, shape, case, self.after_numerals(unit, case) if isinstance(unit, str) else []
        if piece.name in _WHEREABOUTS and {"thing", "list"} & {*shapes.values()}:
            slot, form = _WHEREABOUTS[piece.name]
            return slot, "source" if form == FROM and f"{{{TO}}}" in line else "thing", form or case, []
        return self._grammar.finished(self._grammar.fill(line[piece.start : piece.end], known))
