"""What one player sees of a game, thing by thing."""

from dataclasses import dataclass, field

from nucleum.apps.web.builds import Build, Localized
from nucleum.backends.pictures.elements import Sign, Strip, Tile
from nucleum.backends.text.grammar import capitalized
from nucleum.model import tree as t
from nucleum.model import words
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
    """Another seat has done something with it since the viewer's last turn."""
    tile: Tile | None = None
    halves: list["Token"] = field(default_factory=list)


class SeatView:
    def __init__(self, build: Build, localized: Localized, game: Game, seat: int) -> None:
        self.build, self.localized, self.game = build, localized, game
        self.sight, probe = Sight(game, seat, localized.language), Probe(game)
        self.viewer, self.wording = self.sight.player, self.sight.wording
        self.numbering, self.strips = build.program.numbering, localized.composer.strips
        self.question = None if probe.question is None else build.program.questions[probe.question]
        self.answers = probe.answers() if seat == game.player else {}
        self.hints: dict[str, str] = {}
        """What to add to the rule of a choice's thing."""
        self._new = self._recently_named()

    def component(self, thing: int) -> Component:
        return self.numbering.things[thing - 1].component

    def sees(self, thing: int) -> bool:
        return self.sight.sees(thing)

    def pieces_on(self, thing: int) -> list[int]:
        """What lies directly in it, and is not printed on it."""
        inside = self.sight.inside(thing)
        return [
            each for each in inside if self.sight.place(each) == thing and not self.component(each).parent
        ]

    def shown_state(self, thing: int) -> list[tuple[Field, int]]:
        kind = self.component(thing).kind
        return [(kind.fields[name], self.sight.state(thing, name)) for name in kind.layout.shows]

    def number_choice(self, name: str, number: int) -> str | None:
        """If a number of that name is being chosen."""
        asked = self.question and self.question.offers == "number" and self.question.asked
        return self.answers.get(number) if isinstance(asked, t.Choose) and asked.var.name == name else None

    def token(self, thing: int, as_tile: bool = False) -> Token:
        component, owner = self.component(thing), self.sight.owner(thing)
        layout, name = component.kind.layout, self.wording.things[thing]
        choice = self.answers.get(thing) if self.question and self.question.offers == "thing" else None
        heading = self.sight.name_with_owner(thing)
        rule = [
            heading,
            self.wording.details[thing],
            *self._state_in_words(thing),
            self.hints.get(choice or ""),
        ]
        seat = component if thing <= self.numbering.chairs else self.component(owner) if owner else None
        token = Token(
            name,
            "\n".join(filter(None, rule)),
            self.strips.emblem(component.path) or self._badges(component),
            self._state_in_signs(thing),
            self.strips.ink(seat) if seat else "",
            choice,
            thing in self._new,
        )
        if as_tile:
            token.tile = self.localized.tile(component)
            halves = component.parts.get(layout.split, [])
            family = self.sight.inside(thing)
            token.halves = [self.token(each) for each in family if self.component(each) in halves]
        return token

    def _badges(self, component: Component) -> Strip:
        corner = [sign for path in component.kind.layout.corner for sign in self.strips.fact(component, path)]
        has_icon = any(sign.is_icon for sign in corner)
        kinds = [
            component.kind,
            *(k for k in self.build.ruleset.kinds.values() if component.kind in k.varieties),
        ]
        emblem = next(filter(None, (self.strips.emblem(f"nouns.{kind.noun}") for kind in kinds)), [])
        return corner if has_icon else [*emblem, *corner]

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
            return (
                label
                if shape is Shape.CONDITION
                else f"{label}: {self.wording.fill(value, shape.name.lower())}"
            )

        return [told(field, value) for field, value in self.shown_state(thing) if value]

    def _recently_named(self) -> set[int]:
        """In the other seats' events since the viewer's last turn."""
        turn, events = self.build.ruleset.study.turn, self.build.program.happenings
        found, others_have_played = set(), False
        for what, who, particulars in reversed(Probe(self.game).happened()):
            if not isinstance(event := events[what], words.Event):
                continue
            if who != self.viewer:
                others_have_played |= event is turn
                named = zip(event.params, particulars, strict=True)
                found |= {value for param, value in named if param.type.shape is Shape.THING}
            elif event is turn and others_have_played:
                return found
        return found if others_have_played else set()
