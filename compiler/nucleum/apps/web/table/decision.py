"""The question that the viewer is asked, with what each answer would lead to."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.model import tree as t
from nucleum.model.types import Shape
from nucleum.tools.outcomes import Amount, outcomes
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.probe import Sight

_MOST_ALTERNATIVES = 4


@dataclass
class Choice:
    id: str
    label: str
    detail: str
    token: Token | None
    emblem: Strip
    outcome: str
    """What it costs and gives, in words."""
    costs: list[Strip]
    gains: list[Strip]
    sequel: str = ""


@dataclass
class Alternative:
    """One way round for a tile on the place that the question is about."""

    token: Token
    place: int
    halves: list[int]
    listed: list[int]
    """What the panels that are always shown would then list, and do not now."""


@dataclass
class Decision:
    prompt: str = ""
    choices: list[Choice] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)


def decision_of(view: SeatView) -> Decision:
    """It leaves each choice's outcome among the view's hints."""
    if view.question is None:
        return Decision()
    game, language = view.game, view.localized.language
    decision, expected = Decision(game.prompt(language)), outcomes(game, view.build.program)
    view.hints = {id: outcome.told(view.localized.writer.grammar) for id, outcome in expected.items()}
    for answer, id in view.answers.items():
        label, _, detail = game.label(id, language).partition(" — ")
        token = _pictured(view, answer)
        costs = [_amount(view, "−", each) for each in expected[id].costs]
        gains = [_amount(view, "+", each) for each in expected[id].gains]
        choice = Choice(id, label, detail, token, _emblem(view, id), view.hints[id], costs, gains)
        decision.choices.append(choice)
        if token and len(view.answers) <= _MOST_ALTERNATIVES and (way := _alternative(view, choice, token)):
            decision.alternatives.append(way)
    return decision


def after(view: SeatView, choice: str) -> Sight | None:
    """How a copy of the game would look. Its secrets are drawn anew, so whatever it newly shows is false."""
    game = view.game.clone(reshuffle=1)
    with suppress(RuleFault):
        game.play(choice)
        return Sight(game, view.seat, view.localized.language)
    return None


def _pictured(view: SeatView, answer: int | str) -> Token | None:
    if not (view.question and view.question.offers == "thing" and view.sees(thing := int(answer))):
        return None
    component = view.component(thing)
    is_half = component.parent and component.parent.kind.layout.split
    return view.token(thing, as_tile=bool(component.kind.layout.size or is_half))


def _emblem(view: SeatView, choice: str) -> Strip:
    """That of the first word that an option carries out."""
    asked = view.question.asked if view.question else None
    statements = asked.branches[choice].statements if isinstance(asked, t.Either) else []
    called = next((each.word for each in statements if isinstance(each, t.Call)), None)
    return view.strips.emblem(called.path) if called else []


def _amount(view: SeatView, sign: str, amount: Amount) -> Strip:
    figure = sign + (f"({amount.figure})" if amount.most not in (None, amount.least) else amount.figure)
    emblem = view.strips.emblem(amount.resource.path)
    return [Sign(figure), *emblem] if emblem else [Sign(amount.told(view.localized.writer.grammar, figure))]


def _alternative(view: SeatView, choice: Choice, token: Token) -> Alternative | None:
    """If the choice would lay two halves on one of the question's subjects. It also notes their sequel."""
    for place in view.subjects:
        fields = [field.name for field, _ in view.shown_state(place) if field.type.shape is Shape.THING]
        if len(fields) != 2 or not (then := after(view, choice.id)):
            continue
        halves = [then.state(place, name) for name in fields]
        if halves != [view.sight.state(place, name) for name in fields] and all(map(view.sees, halves)):
            listed, choice.sequel = _newly_listed(view, then)
            rule = "\n".join(filter(None, [choice.label, choice.sequel, choice.outcome]))
            return Alternative(replace(token, rule=rule), place, halves, listed)
    return None


def _newly_listed(view: SeatView, then: Sight) -> tuple[list[int], str]:
    """The rows that would join the panels that are always shown; and the same in words."""
    things, sentences = [], []
    for worded, before, later in zip(view.wording.panels, view.present.panels(), then.panels(), strict=True):
        known = {thing for thing, _ in before[view.viewer]}
        new = [thing for thing, _ in later[view.viewer] if thing not in known and view.sees(thing)]
        if worded["always"] and new:
            things += new
            sentences.append(f"{worded['title']}: {'; '.join(view.wording.things[each] for each in new)}")
    return things, ". ".join(sentences)
