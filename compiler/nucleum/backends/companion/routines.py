"""The script's routines, and the steps that head their questions and tasks.

A woven routine is made once for each way that it is reached: by which sort of seat, and with which arguments
known.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from nucleum.analysis import Meaning
from nucleum.analysis.weaving import Routine
from nucleum.backends.companion import script as s
from nucleum.backends.companion.asking import Asking
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.scope import Scope, Telling
from nucleum.backends.companion.script import ME, Instruction, Text
from nucleum.backends.companion.wording import Site
from nucleum.backends.text.grammar import capitalized
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.companion import Role
from nucleum.model.components import Field

Made = list[Instruction]
Translate = Callable[[Sequence[t.Statement], Scope, t.Block], tuple[Made, Scope]]


class Routines:
    def __init__(self, meaning: Meaning, asking: Asking, sequence: Translate) -> None:
        self.meaning, self.asking, self._sequence = meaning, asking, sequence
        self.known, self.wording, self.writer = asking.known, asking.wording, asking.wording.writer
        self.library = s.Library()
        self._left_to_player = {part for page in meaning.ruleset.companion for part in page.tells}
        self._names: dict[object, str] = {}
        self._unfinished: dict[str, Routine] = {}

    def block(self, block: t.Block, at: Scope) -> Made:
        made, _ = self._sequence(block.statements, at, block)
        return _without_idle_lets(made)

    # Calls

    def call(self, routine: Routine, args: Mapping[t.Var, t.Expr], site: Site | None, at: Scope) -> Made:
        given = {param: args.get(param) or param.default for param in routine.params}
        values = {param: self.asking.value(expr, site, at) if expr else None for param, expr in given.items()}
        asked = frozenset(param for param, expr in given.items() if expr and self.known(expr, at) is None)
        made = self.call_with(routine, values, at, asked)
        named = [component for value in values.values() if (component := self.known.component(value))]
        if asked and named:
            return [replace(call, subject=capitalized(self.writer.names.alone(named[0]))) for call in made]
        return [*made]

    def call_with(
        self,
        routine: Routine,
        values: Mapping[t.Var, Maybe],
        at: Scope,
        asked: frozenset[t.Var] = frozenset(),
    ) -> list[s.Call]:
        """An argument that the routine turns out not to need is left out, and so is never asked for."""
        names = {param: _as_parameter(param, value) for param, value in values.items()}
        inner = Scope(at.role, at.is_automatic, at.telling, names, asked)
        key = (routine, at.role, at.is_automatic, at.telling, tuple(names.values()), asked)
        if key not in self._names:
            name = self._names[key] = f"{routine.title} {len(self._names)}"
            self._unfinished[name] = routine
            self.library.routines[name] = self._body(routine, inner)
            del self._unfinished[name]
        name = self._names[key]
        args = {param.name: value for param, value in values.items() if value is not None}
        if name in self._unfinished:
            return [s.Call(name, args)]
        body = self.library.routines[name]
        needed = s.operands_of("local", body)
        return [s.Call(name, {param: args[param] for param in args if param in needed})] if body else []

    def _body(self, routine: Routine, at: Scope) -> Made:
        verb = routine.word
        at = replace(at, place=self.writer.teller.place_of(verb)) if verb else at
        if not isinstance(verb, words.Verb):
            # An ability is no part of the step that sets it off.
            is_heard = isinstance(verb, words.Event)
            return self.block(routine.body, replace(at, telling=Telling.BY_ITSELF) if is_heard else at)
        if routine.usual:
            return self._instead(routine, verb, at)
        if at.telling is Telling.BY_ITSELF and self.writer.lexicon.is_hidden(verb.entry):
            at = replace(at, telling=Telling.NOT_AT_ALL)
        title = self.writer.lexicon.title(verb)
        about = self.wording.written(verb.entry, "companion.about", verb.definition, at)
        about = about or self.wording.written(verb.entry, "about", verb.definition, at)
        if verb.section == "procedures":
            opening: Made = [s.Tell(about)] if about and at.role is Role.CHECKLIST else []
            steps = self._steps(verb, at)
            return (
                [s.Step(verb.path, title, verb.path if title else "", [], [], opening + steps)]
                if steps
                else []
            )
        task = self.wording.at_site(Site(verb.entry, "", verb.definition), "tell", at)
        inner = _under(task, about or None, at)
        body = (
            self._told_whole(routine.body, inner)
            if verb in self._left_to_player
            else self.block(routine.body, inner)
        )
        if not body or not (title or about or task):
            return body
        if not (about or task):
            body = self.block(routine.body, replace(at, telling=Telling.BY_ITSELF))
        return [s.Step(verb.path, title, verb.path if title else "", about or [], task or about or [], body)]

    def _instead(self, routine: Routine, verb: words.Verb, at: Scope) -> Made:
        """What is done in place of a verb goes by that verb's name, but not by its prose."""
        body, title = self.block(routine.body, at), self.writer.lexicon.title(verb)
        if not (body and title):
            return body
        body = self.block(routine.body, replace(at, telling=Telling.BY_ITSELF))
        return [s.Step(verb.path, title, verb.path, [], [], body)]

    def _steps(self, procedure: words.Verb, at: Scope) -> Made:
        made: Made = []
        for step in procedure.steps:
            prose = self.wording.written(procedure.entry, f"steps.{step.name}", step.provenance, at)
            task = self.wording.at_site(Site(procedure.entry, step.name, step.provenance), "tell", at)
            place = self.writer.teller.place_of(procedure, step)
            inner = _under(task, prose, replace(at, telling=Telling.BY_ITSELF, place=place))
            body, at = self._sequence(step.body.statements, inner, procedure.body)
            if step in self._left_to_player:
                body = self._told_whole(step.body, inner)
            id, anchor = f"{procedure.path}.steps.{step.name}", procedure.path if prose else ""
            made.append(s.Step(id, "", anchor, prose or [], task or prose or [], body))
        return _without_idle_lets(made)

    # What is the player's to do

    def told(self, statement: t.Statement, at: Scope, lists: Sequence[s.PreferenceList] = ()) -> Made:
        if at.telling is Telling.NOT_AT_ALL:
            return []
        text = self.wording.command(statement, at) if at.telling is Telling.BY_ITSELF else None
        return [] if text == [] else [s.Tell(text, list(lists))]

    def left(self, statement: t.Statement, bodies: Sequence[Made], at: Scope) -> Made:
        """Tells a statement whole, in place of the instructions made for its parts."""
        tells = [part for part in self.library.reached(list(bodies)) if isinstance(part, s.Tell)]
        lists = {each.title: each for tell in tells for each in tell.lists}
        changed = self.counters_changed(bodies)
        made = self.told(statement, at, list(lists.values())) if tells or changed else []
        return made + [s.Unkept(name) for name in changed]

    def counters_changed(self, bodies: Sequence[Made]) -> list[str]:
        keeps = (part for part in self.library.reached(list(bodies)) if isinstance(part, s.Keep))
        return list(dict.fromkeys(keep.name for keep in keeps if keep.holder == ME))

    def _told_whole(self, block: t.Block, at: Scope) -> Made:
        choices = (node for node in block.walk() if isinstance(node, t.Choose))
        priorities = [choice.priority.word for choice in choices if choice.priority]
        lists = [self.wording.preferences(each) for each in priorities if isinstance(each, words.Priority)]
        return [told for statement in block.statements for told in self.told(statement, at, lists)]

    def concerns_the_page(self, bodies: Sequence[Made], at: Scope) -> bool:
        """Whether they change what it keeps, roll, finish the game, or go through preferences."""
        for part in self.library.reached(list(bodies)):
            if isinstance(part, s.Keep | s.Roll | s.Finish) or (
                isinstance(part, s.Narrow | s.Best) and part.preferences
            ):
                return True
            if isinstance(part, s.Call) and self._may_change_kept(self._unfinished.get(part.routine), at):
                return True
        return False

    def _may_change_kept(self, routine: Routine | None, at: Scope) -> bool:
        """For a routine that calls itself, whose instructions are not yet there to be read."""
        changes = self.meaning.effects(routine.body).changes if routine else ()
        return any(
            self.known.keeps(state, ME, at) for state in changes if isinstance(state, Field | words.Word)
        )


def _as_parameter(param: t.Var, value: Maybe) -> Maybe:
    """A truth that is written out gets a routine of its own, since it may spare a question."""
    return value if value is None or isinstance(value, bool) else ("local", param.name)


def _under(task: Text | None, prose: Text | None, at: Scope) -> Scope:
    """The scope of statements with this wording. With none, they are told as those round them are."""
    text = prose if task is None else task
    if text is None:
        return at
    return replace(at, telling=Telling.BY_ITS_STEP if text else Telling.NOT_AT_ALL)


def _without_idle_lets(made: Made) -> Made:
    """Drops each name that nothing reads, and with it any question that its value would cost."""

    def pruned(instructions: Made, needed: set[str]) -> Made:
        kept: Made = []
        for instruction in reversed(instructions):
            if isinstance(instruction, s.Step):
                needed.update(s.operands_of("local", [instruction.prose, instruction.task]))
                if body := pruned(instruction.body, needed):
                    kept.append(replace(instruction, body=body))
            elif not isinstance(instruction, s.Let) or instruction.name in needed:
                needed.update(s.operands_of("local", instruction))
                kept.append(instruction)
        return kept[::-1]

    return pruned(made, set())
