"""What one player sees of a game, thing by thing."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from nucleum.apps.web.builds import Build, Localized
from nucleum.apps.web.table.hindsight import Hindsight
from nucleum.backends.pictures.elements import Sign, Strip, Tile
from nucleum.backends.text.grammar import capitalized
from nucleum.model.components import Component, Field
from nucleum.model.types import Shape
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe, Sight


@dataclass
class Token:
    """A thing, ready to be drawn."""

    name: str
    rule: str
    """What shows on hover or focus."""
    emblem: Strip
    state: Strip
    ink: str
    """Its owner's colour."""
    choice: str | None
    """What clicking it chooses."""
    is_new: bool
    """Another seat has just done something with it."""
    is_subject: bool
    """The question is about it."""
    tile: Tile | None = None
    halves: list["Token"] = field(default_factory=list)


class SeatView:
    def __init__(self, build: Build, localized: Localized, game: Game, seat: int) -> None:
        self.build, self.localized, self.game, self.seat = build, localized, game, seat
        self.present = Sight(game, seat, localized.language)
        self.sight: Sight | Hindsight = self.present
        self.viewer, self.wording = self.present.player, self.present.wording
        self.numbering, self.strips = build.program.numbering, localized.composer.strips
        probe = Probe(game)
        is_asked = probe.question is not None and seat == game.player
        self.question = build.program.questions[probe.question or 0] if is_asked else None
        self.answers = probe.answers() if is_asked else {}
        told = self.question.told if self.question else []
        held = dict(zip(self.question.kept, probe.held, strict=True)) if self.question else {}
        self.subjects = [held[var] for var in told if var.type.shape is Shape.THING and self.sees(held[var])]
        self.outcomes: dict[str, str] = {}
        """What to add to the rule of a choice's thing."""
        self.new: Collection[int] = ()

    def component(self, thing: int) -> Component:
        return self.numbering.things[thing - 1].component

    def sees(self, thing: int) -> bool:
        return self.sight.sees(thing)

    def ink(self, seat: int) -> str:
        return self.strips.ink(self.component(seat + 1))

    def pieces_on(self, thing: int) -> list[int]:
        """What lies directly in it, and is not printed on it."""
        inside = self.sight.inside(thing)
        return [
            each for each in inside if self.sight.place(each) == thing and not self.component(each).parent
        ]

    def ranks_by_id(self, things: list[int]) -> dict[int, int]:
        """Things of one kind that are known by a code, such as C9 and C10, go by it, not by pack."""
        components, lexicon = [*map(self.component, things)], self.localized.writer.lexicon
        are_alike = len({each.kind for each in components}) == 1
        are_codes = all(each.id.isupper() and not lexicon.given_name(each) for each in components)
        if not (are_alike and are_codes):
            return {}
        codes = sorted((len(each.id), each.id, thing) for each, thing in zip(components, things, strict=True))
        return {thing: rank for rank, (*_, thing) in enumerate(codes)}

    def shown_state(self, thing: int) -> list[tuple[Field, int]]:
        kind = self.component(thing).kind
        return [(kind.fields[name], self.sight.state(thing, name)) for name in kind.layout.shows]

    def token(self, thing: int, as_tile: bool = False) -> Token:
        component, owner = self.component(thing), self.present.owner(thing)
        choice = self.answers.get(thing) if self.question and self.question.offers == "thing" else None
        rule = [
            self.present.name_with_owner(thing),
            self.wording.details[thing],
            *self._state_in_words(thing),
            self.outcomes.get(choice or ""),
        ]
        player = thing if thing <= self.numbering.chairs else owner
        token = Token(
            self.wording.things[thing],
            "\n".join(filter(None, rule)),
            self.strips.emblem(component.path) or self._badges(component),
            self._state_in_signs(thing),
            self.ink(player - 1) if player else "",
            choice,
            thing in self.new,
            thing in self.subjects,
        )
        if as_tile:
            token.tile = self._brief_tile(component)
            halves = component.parts.get(component.kind.layout.split, [])
            family = self.sight.inside(thing)
            token.halves = [self.token(each) for each in family if self.component(each) in halves]
        return token

    def _brief_tile(self, component: Component) -> Tile:
        """Its figures are in icons too, and it does not tell what it belongs to if it has more to tell."""
        tile, items = self.localized.tile(component), []
        keys = {capitalized(fact.label): fact.key for fact in self.localized.writer.facts.of(component)}
        for item in tile.face.items:
            field = component.kind.fields.get(keys.get(item.lead, ""))
            if field and field.type.shape is Shape.NUMBER:
                items.append(replace(item, strip=self.strips.fact(component, field.name)))
            elif item.strip or not (field and field.type.shape is Shape.THING):
                items.append(item)
        return replace(tile, face=replace(tile.face, items=items or tile.face.items))

    def _badges(self, component: Component) -> Strip:
        stated = [path for path in component.kind.layout.corner if "." in path or path in component.written]
        corner = [sign for path in stated for sign in self.strips.fact(component, path)]
        if any(sign.is_icon for sign in corner):
            return corner
        broader = [kind for kind in self.build.ruleset.kinds.values() if component.kind in kind.varieties]
        emblems = (self.strips.emblem(f"nouns.{kind.noun}") for kind in (component.kind, *broader))
        return [*next(filter(None, emblems), []), *corner]

    def _state_in_signs(self, thing: int) -> Strip:
        state = self.shown_state(thing)
        flags = [field.name for field, value in state if value and field.type.shape is Shape.CONDITION]
        figures = [value for field, value in state if field.type.shape is Shape.NUMBER]
        signs = [sign for name in flags for sign in self.strips.emblem(f"fields.{name}") or [Sign("✓")]]
        is_told = any(figures) or (figures and self.component(thing).parent)  # On a map, 0 is news too.
        return [*signs, Sign("·".join(map(str, figures)))] if is_told else signs

    def _state_in_words(self, thing: int) -> list[str]:
        def told(field: Field, value: int) -> str:
            label, shape = capitalized(self.localized.writer.lexicon.field(field)), field.type.shape
            if shape is Shape.CONDITION:
                return label
            return f"{label}: {self.wording.fill(value, shape.name.lower())}"

        return [told(field, value) for field, value in self.shown_state(thing) if value]
