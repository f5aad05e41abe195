"""The companion's pages as packs declare them, and all else that the page's code reads."""

from dataclasses import dataclass, replace
from typing import Any

from nucleum.analysis import meaning_of
from nucleum.backends.companion import formulas as f
from nucleum.backends.companion import script as s
from nucleum.backends.companion.asking import Asking
from nucleum.backends.companion.instructions import Instructions
from nucleum.backends.companion.known import Known
from nucleum.backends.companion.scope import Scope
from nucleum.backends.companion.wording import Wording
from nucleum.backends.pictures.elements import Strip
from nucleum.backends.print.books.box import box_changes
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, humanized
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.catalogues import ENGLISH
from nucleum.model.companion import CompanionPage, Role
from nucleum.model.components import Field


@dataclass
class Preparation:
    title: str
    text: str
    needs_automatic: bool


@dataclass
class Checklist:
    id: str
    title: str
    preparations: list[Preparation]
    body: list[s.Instruction]


@dataclass
class Button:
    id: str
    label: str
    is_shared: bool
    """There is one for the table, rather than one for each automatic seat."""
    body: list[s.Instruction]


@dataclass
class Notice:
    id: str
    text: str
    condition: s.Formula


@dataclass
class Turns:
    id: str
    title: str
    about: str
    buttons: list[Button]
    notices: list[Notice]


@dataclass
class Category:
    id: str
    label: str
    points: s.Formula


@dataclass
class Scoring:
    id: str
    title: str
    body: list[s.Instruction]
    categories: list[Category]
    total: s.Formula | None
    """None if the page cannot work it out. It then adds up the categories."""
    wins: s.Formula


@dataclass
class Counter:
    name: str
    label: str
    strip: Strip
    is_minor: bool
    """It is shown only where counters are corrected."""


Page = Checklist | Turns | Scoring


class Script:
    """Of one rule set, in one language."""

    def __init__(self, composer: Composer) -> None:
        self.writer, self.ruleset, self.strips = composer.writer, composer.ruleset, composer.strips
        self._hosts = {page.entry.origin.pack for page in self.ruleset.companion if page.role is Role.TURNS}
        """The packs that bring automatic seats."""
        self._resources = {each.counter: each for each in self.ruleset.words_of(words.Resource)}
        meaning = meaning_of(self.ruleset)
        self.known = Known(meaning.weave)
        self.wording = Wording(self.writer, self.known)
        self.asking = Asking(self.known, self.wording)
        self.routines = Instructions(meaning, self.asking, self.strips).routines
        self.pages = [self._page(page) for page in self.ruleset.companion]
        self.parts = list(self.routines.library.reached(self.pages))
        """Every instruction, question and formula that the pages lead to."""
        self.counters = self._counters()

    def data(self) -> dict[str, Any]:
        outline, library = self.ruleset.outline, self.routines.library
        called = {part.routine for part in self.parts if isinstance(part, s.Call)}
        shown = {part.field for part in self.parts if isinstance(part, s.Identify | s.Resolve)}
        seat_count = self.known(outline.seats, Scope(Role.CHECKLIST, is_automatic=False))
        data = {
            "language": self.writer.language,
            "packs": [pack.id for pack in self.ruleset.packs],
            "fewest_players": outline.fewest_players,
            "most_players": outline.most_players,
            "seats": [each.path for each in self.ruleset.players.components],
            "seat_count": ("players",) if seat_count is None else seat_count,
            "options": [self._option(option) for option in self.ruleset.words_of(words.Option)],
            "things": self._things(),
            "counters": self.counters,
            "held": self._held(),
            "pages": self.pages,
            "routines": {name: body for name, body in library.routines.items() if name in called},
            "faces": {key: faces for key, faces in library.faces.items() if key in shown},
            "phrases": self._phrases(),
        }
        return {key: s.as_data(value) for key, value in data.items()}

    # Pages

    def _page(self, page: CompanionPage) -> Page:
        entry = page.entry
        title = self.writer.catalogue.name(entry) or capitalized(humanized(entry.id))
        at = Scope(page.role, is_automatic=page.role is Role.TURNS)
        if page.role is Role.TURNS:
            buttons = [self._button(page, name, body, at) for name, body in page.buttons.items()]
            about = self.writer.prose.of(entry, "about") or ""
            return Turns(entry.id, title, about, buttons, self._notices(page, at))
        body = self.routines.block(page.body, at) if page.body else []
        if page.role is Role.CHECKLIST:
            return Checklist(entry.id, title, self._preparations(page), body)
        at = replace(at, holds_counters=True)
        outline = self.ruleset.outline
        wins = self._for_any_seat(outline.wins, at) or False
        return Scoring(
            entry.id, title, body, self._categories(at), self._for_any_seat(outline.score, at), wins
        )

    def _preparations(self, page: CompanionPage) -> list[Preparation]:
        """What the packs take out of the box and put in. It heads the first checklist."""
        first = next(each for each in self.ruleset.companion if each.role is Role.CHECKLIST)
        without_stand_ins = Composer(Writer(self.ruleset, self.writer.language, stand_ins=False))
        hosts = [self.writer.lexicon.pack(id) for id in self._hosts]
        return [
            Preparation(pack.lead, f"{line.lead} {line.text}".strip(), needs_automatic=pack.lead in hosts)
            for pack in (box_changes(without_stand_ins) if page is first else [])
            for line in pack.inner
        ]

    def _button(self, page: CompanionPage, name: str, body: t.Block, at: Scope) -> Button:
        label = self.writer.prose.of(page.entry, f"labels.{name}") or self.wording.caption(body)
        step = s.Step(name, label, "", [], [], self.routines.block(body, at))
        return Button(name, label, name in page.shared, [step])

    def _notices(self, page: CompanionPage, at: Scope) -> list[Notice]:
        """Nothing is asked between turns, so one that only the table could show is left out."""
        notices = []
        for name, condition in page.notices.items():
            if (formula := self.known(condition, at)) is not None:
                text = self.writer.prose.of(page.entry, f"notices.{name}")
                notices.append(Notice(name, text or self.wording.statement(condition, at), formula))
        return notices

    def _for_any_seat(self, expr: t.Expr, at: Scope) -> s.Formula | None:
        views = [self.known(expr, replace(at, is_automatic=sort)) for sort in (True, False)]
        return f.apply("as", s.ME, *views)

    def _categories(self, at: Scope) -> list[Category]:
        outline, categories = self.ruleset.outline, []
        for kind in self.ruleset.kinds.values():
            for component in kind.components if kind in outline.categories.type.kinds else ():
                inner = at.naming(outline.category, f.thing(component))
                views = [
                    self.asking.value(outline.points, None, replace(inner, is_automatic=sort))
                    for sort in (True, False)
                ]
                label = capitalized(self.writer.lexicon.name(component))
                categories.append(Category(component.id, label, ("as", s.ME, *views)))
        return categories

    # What the instructions refer to

    def _things(self) -> dict[str, dict[str, Any]]:
        named = {part[1] for part in self.parts if isinstance(part, tuple) and part[:1] == ("thing",)}
        things = {}
        for order, component in enumerate(self.ruleset.components()):
            if component.path in named or component.kind is self.ruleset.players:
                things[component.path] = {
                    "name": self.writer.names.alone(component),
                    "order": order,
                    "position": component.position,
                    "per_player": component.per_player,
                }
        return things

    def _counters(self) -> list[Counter]:
        """Those that packs list, then any other number of an automatic seat that the rules change."""
        listed = [field for page in self.ruleset.companion for field in page.counters]
        in_play = self.routines.library.reached(
            [page for page in self.pages if not isinstance(page, Scoring)]
        )
        changed = {part.name for part in in_play if isinstance(part, s.Keep)}
        numbers = [field for field in self.ruleset.players.fields.values() if field.type is types.NUMBER]
        others = [field for field in numbers if field.name in changed]
        counters = []
        for field in dict.fromkeys([*listed, *others]):
            resource = self._resources.get(field)
            strip = self.strips.emblem(resource.path if resource else f"fields.{field.name}")
            is_minor = field not in listed and resource is None
            counters.append(Counter(field.name, self._label(field, Role.TURNS), strip, is_minor))
        return counters

    def _held(self) -> dict[str, str]:
        """The labels of the counters that people are asked for."""
        held = {part[1] for part in self.parts if isinstance(part, tuple) and part[:1] == ("held",)}
        return {
            name: self._label(field, Role.SCORING)
            for name, field in self.ruleset.players.fields.items()
            if name in held
        }

    def _label(self, field: Field, role: Role) -> str:
        for page in self.ruleset.companion:
            if page.role is role and (label := self.writer.prose.of(page.entry, f"columns.{field.name}")):
                return label
        if resource := self._resources.get(field):
            return capitalized(self.writer.grammar.noun(resource.name).inflect(NOMINATIVE, True))
        return capitalized(self.writer.lexicon.field(field))

    def _option(self, option: words.Option) -> dict[str, Any]:
        """One that builds on the automatic seats' pack is offered only in a game that has such seats."""
        return {
            "name": option.name,
            "label": self.writer.heading(option),
            "about": self.writer.prose.of(option.entry, "about") or "",
            "default": bool(option.default) if option.type is types.CONDITION else option.default,
            "least": option.least,
            "most": option.most,
            "fewest_players": option.fewest_players,
            "most_players": option.most_players,
            "needs_automatic": not self._hosts.isdisjoint(option.entry.origin.sees),
        }

    def _phrases(self) -> dict[str, str]:
        prefix = "phrases.companion."
        keys = (key for key in self.writer.catalogue.lines(ENGLISH) if key.startswith(prefix))
        own = {name: self.wording.phrase(name) for name in (key.removeprefix(prefix) for key in keys)}
        return own | {name: self.writer.grammar.say(name) for name in ("reference", "unofficial")}
