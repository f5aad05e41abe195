"""Replaying a finished game to make its ledger."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean

from nucleum.backends.python import Program
from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.components import Component, Field
from nucleum.tools.study.crediting import Accounts, Crediting
from nucleum.tools.study.ledger import Holding, Ledger, Met, Step, Taking, lead_in
from nucleum.tools.study.reading import formula_of, named_by, requirements
from nucleum_runtime import saves
from nucleum_runtime.causes import Chosen, Entry, Given
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Edition, Game
from nucleum_runtime.probe import Probe
from nucleum_runtime.sets import members


class Enquiries:
    """The expressions that a ledger needs worked out, which no rule may ever ask for."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.requirements = {field: _meeting(field) for field in requirements(ruleset)}
        self.actives = [as_set(kind.active) for kind in ruleset.kinds.values() if kind.active]
        self.formulas = {
            component.path: _printed_on(component, field)
            for kind in ruleset.kinds.values()
            if (field := formula_of(kind))
            for component in kind.components
            if component.copies == 1 and not component.parent
        }

    def trees(self) -> list[t.Expr]:
        return [*self.requirements.values(), *self.actives, *self.formulas.values()]


def as_set(things: t.Expr) -> t.Expr:
    return t.Binary(things.span, things.type.shaped(types.Shape.SET), "union", things, things)


def _meeting(field: Field) -> t.Expr:
    at, several = field.kinds[0].entry.span, types.Type(types.Shape.SET, frozenset(field.kinds))
    it = t.Var("it", several.element)
    return t.Where(
        at, several, t.AllOf(at, several), it, t.FieldOf(at, field.type, t.Local(at, it.type, it), field)
    )


def _printed_on(component: Component, field: Field) -> t.Expr:
    at = component.entry.span
    return t.FieldOf(at, field.type, t.Named(at, types.one(component.kind), component), field)


class Bookkeeper:
    def __init__(self, program: Program, edition: Edition, enquiries: Enquiries) -> None:
        """The program has the enquiries' trees as extras."""
        self.program, self.edition, self.enquiries = program, edition, enquiries
        self.crediting = Crediting(program, edition.rules.fields)

    def ledger(self, save: str) -> Ledger:
        saved = saves.read(self.edition.rules, save, False)
        game = self.edition.new_game(saved.players, saved.seed, saved.options)
        ledger = Ledger([], saved.players)
        scores, worths = self._replay(game, [str(move) for move in saved.moves], ledger)
        record = Probe(game).record()
        accounts = Accounts(self.crediting, record)
        ledger.scores = game.scores()
        ledger.holdings = {key: each for key, each in accounts.holdings.items() if 0 <= key[1] < game.players}
        for (move, seat), deeds in accounts.moves.items():
            if move and 0 <= seat < game.players:
                changes = (figures[move][seat] - figures[move - 1][seat] for figures in (scores, worths))
                ledger.steps.append(Step(tuple(sorted(deeds.items())), *changes))
        self._note_takings(record, worths, ledger)
        self._note_the_end(game, ledger)
        return ledger

    def _replay(
        self, game: Game, choices: list[str], ledger: Ledger
    ) -> tuple[list[list[int]], list[list[int]]]:
        """Each seat's score and worth at the start, and after each move."""
        probe, seats = Probe(game), range(game.seats)
        scores, worths = [game.scores()], [[probe.worth(seat) for seat in seats]]
        meetings: Counter[tuple[int, int]] = Counter()
        for choice in choices:
            seat = game.player or 0
            if self.program.questions[probe.question or 0].offers == "thing":
                ledger.offers.update(
                    (self.crediting.paths[int(thing)], seat) for thing in probe.answers() if thing
                )
            for meeting in self.enquiries.requirements.values():
                meetings[seat, self._value(meeting, game, seat)] += 1
            game.play(choice)
            scores.append(game.scores())
            worths.append([probe.worth(seat) for seat in seats])
        self._note_meetings(meetings, len(choices), ledger)
        return scores, worths

    def _value(self, enquiry: t.Expr, game: Game, seat: int) -> int:
        """A component that is not in the game may make no sense, which is no fault of the rules."""
        with suppress(RuleFault):
            return int(Probe(game).value(self.program.extras[enquiry], seat))
        return 0

    def _note_meetings(self, meetings: Counter[tuple[int, int]], decisions: int, ledger: Ledger) -> None:
        times: dict[int, Counter[int]] = {}
        for (seat, things), count in meetings.items():
            for thing in members(things):
                times.setdefault(thing, Counter())[seat] += count
        for field in self.enquiries.requirements:
            for component in (each for kind in field.kinds for each in kind.components if not each.parent):
                by_seat: Counter[int] = Counter()
                for thing in self.program.numbering.of(component):
                    by_seat |= times.get(thing, Counter())
                ledger.met[component.path] = Met(
                    len(by_seat) / ledger.people, by_seat.total() / max(1, decisions)
                )

    def _note_takings(self, record: Sequence[Entry], worths: list[list[int]], ledger: Ledger) -> None:
        """What comes with another thing, as a set's members do, is not taken until it is chosen."""
        for entry in record:
            deed = entry.deed
            if isinstance(deed, Chosen) and deed.holders:
                thing, seat = deed.value, entry.cause.player - 1
            elif isinstance(deed, Given) and deed.owner:
                thing, seat = deed.thing, deed.owner - 1
                if any(
                    (each.path, seat) in ledger.takings for each in named_by(self.crediting.components[thing])
                ):
                    continue
            else:
                continue
            key = self.crediting.paths[thing], seat
            if seat < ledger.people and key not in ledger.takings:
                lead = lead_in(worths[entry.move - 1], seat) if entry.move else 0
                ledger.takings[key] = Taking(entry.move / len(worths), lead, isinstance(deed, Chosen))

    def _note_the_end(self, game: Game, ledger: Ledger) -> None:
        people = range(game.players)
        for path, formula in self.enquiries.formulas.items():
            ledger.formulas[path] = fmean(self._value(formula, game, seat) for seat in people)
        for seat in people:
            for active in self.enquiries.actives:
                for thing in members(self._value(active, game, seat)):
                    ledger.holdings.setdefault((self.crediting.paths[thing], seat), Holding())
        turn = self.program.number_of(self.program.ruleset.study.turn)
        actors = dict.fromkeys(each.player - 1 for each in Probe(game).happened() if each.what == turn)
        ledger.order = [seat for seat in actors if seat in people]
