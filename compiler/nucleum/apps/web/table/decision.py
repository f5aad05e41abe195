"""The question that the viewer is asked, with what each answer would lead to."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import product

from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum.apps.web.table.waking import woken_by
from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.model import tree as t
from nucleum.model.types import Shape
from nucleum.tools.outcomes import Amount, Outcome, Steps, outcomes
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.probe import Probe, Sight

_MOST_ALTERNATIVES = 4


@dataclass
class Choice:
    id: str
    label: str
    detail: str
    where: str
    """The part of a map that its piece stands on, which the piece's name does not tell."""
    token: Token | None
    emblem: Strip
    outcome: str
    """What it costs and gives, in words."""
    costs: list[Strip]
    gains: list[Strip]
    is_partial: bool
    """Later answers may cost more."""
    sequel: list[str] = field(default_factory=list)
    """Who would get which actions."""


@dataclass
class Alternative:
    """One way round for a tile on the place that the question is about."""

    token: Token
    place: int
    halves: list[int]
    woken: dict[int, int]
    """The halves whose actions could then be taken, its own or its neighbours', each with its player."""


@dataclass
class Decision:
    prompt: str = ""
    choices: list[Choice] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)


def decision_of(view: SeatView) -> Decision:
    """It leaves each choice's outcome with the view."""
    if view.question is None:
        return Decision()
    game, language = view.game, view.localized.language
    decision, expected = Decision(game.prompt(language)), outcomes(game, view.build.program)
    ways = _ways_round(view)
    if ways:
        # What follows every way is seen at once only for one that wakes nothing, and must not speak for it.
        expected |= dict.fromkeys(ways, reduce(Outcome.shared_with, (expected[id] for id in ways)))
    view.outcomes = {id: outcome.told(view.localized.writer) for id, outcome in expected.items()}
    answers = [*view.answers.items()]
    if view.question.offers == "thing":
        ranks = view.ranks_by_id([int(answer) for answer, _ in answers])
        answers.sort(key=lambda pair: ranks.get(int(pair[0]), 0))
    for answer, id in answers:
        choice = _choice(view, answer, id, expected[id])
        decision.choices.append(choice)
        if choice.token and id in ways:
            decision.alternatives.append(_alternative(view, choice, choice.token, *ways[id]))
    return decision


def _choice(view: SeatView, answer: int | str, id: str, outcome: Outcome) -> Choice:
    label, _, detail = view.game.label(id, view.localized.language).partition(" — ")
    costs = [_amount(view, "−", each) for each in outcome.costs]
    gains = [_amount(view, "+", each) for each in outcome.gains]
    for steps in outcome.steps:
        (gains if steps.least > 0 else costs).append(_steps(view, steps))
    token, emblem = _pictured(view, answer), _emblem(view, id)
    where = _where(view, int(answer)) if token else ""
    if token:
        emblem = [sign for sign in token.emblem if sign.is_icon or sign.value not in label]
    if token and any(steps.row is view.component(int(answer)) for steps in outcome.steps):
        detail = ""  # It would recite the track, which is drawn.
    told = view.outcomes[id]
    return Choice(id, label, detail, where, token, emblem, told, costs, gains, outcome.is_partial)


def _where(view: SeatView, thing: int) -> str:
    place = view.present.place(thing)
    is_on_a_part = place and view.sees(place) and view.component(place).parent
    return view.wording.things[place] if is_on_a_part and not view.component(thing).parent else ""


def after(view: SeatView, choice: str) -> Sight | None:
    """How things would look once the asking rule is through. Whatever is newly face up there is false."""
    game = Probe(view.game).excerpt(reshuffle=1)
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


def _steps(view: SeatView, steps: Steps) -> Strip:
    emblem = view.strips.emblem(steps.row.path)
    return [*emblem, Sign(steps.figure)] if emblem else [Sign(steps.told(view.localized.writer))]


def _ways_round(view: SeatView) -> dict[str, tuple[int, list[int]]]:
    """For each choice that would lay two halves on one of the question's subjects: that, and the halves."""
    ways: dict[str, tuple[int, list[int]]] = {}
    if not (view.question and view.question.offers == "thing") or len(view.answers) > _MOST_ALTERNATIVES:
        return ways
    for place, id in product(view.subjects, view.answers.values()):
        fields = [field.name for field, _ in view.shown_state(place) if field.type.shape is Shape.THING]
        if len(fields) != 2 or not (then := after(view, id)):
            continue
        halves = [then.state(place, name) for name in fields]
        if halves != [view.sight.state(place, name) for name in fields] and all(map(view.sees, halves)):
            ways.setdefault(id, (place, halves))
    return ways


def _alternative(view: SeatView, choice: Choice, token: Token, place: int, halves: list[int]) -> Alternative:
    """It also notes the choice's sequel."""
    woken = woken_by(view, choice.id, halves[0], place)
    choice.sequel = _sequel(view, woken)
    rule = "\n".join(filter(None, [choice.label, *choice.sequel, choice.outcome]))
    return Alternative(replace(token, rule=rule), place, halves, woken)


def _sequel(view: SeatView, woken: dict[int, int]) -> list[str]:
    names: dict[int, list[str]] = {}
    for half, player in woken.items():
        names.setdefault(player, []).append(view.wording.things[half])
    say = view.localized.say
    lines = [
        say("table.actions_of", player=view.wording.things[player], actions="; ".join(actions))
        for player, actions in names.items()
    ]
    return lines or [say("table.no_actions")]
