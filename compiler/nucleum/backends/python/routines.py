"""The functions for routines and priorities, and the numbers of what they ask and record."""

from nucleum.analysis.weaving import Routine
from nucleum.backends.python.guards import Guards
from nucleum.backends.python.readings import Readings
from nucleum.backends.python.source import Locals, call
from nucleum.backends.python.statements import Statements
from nucleum.backends.python.waiting import Waiting
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.playing import Happening, Question, Weighed


class Routines:
    """Only those that a game can come to are written."""

    def __init__(self, guards: Guards) -> None:
        self.guards, self.code, self.module = guards, guards.code, guards.code.module
        self.questions: list[Question] = []
        self.happenings: dict[Happening, int] = {}
        self.readings, self.waiting = Readings(self.code), Waiting(self.code)
        self._names: dict[Routine | Field | words.Priority, str] = {}
        self._unwritten: list[Routine] = []

    def name_of(self, routine: Routine, name: str = "") -> str:
        """Of its function, which `finish` writes."""
        if routine not in self._names:
            is_event = isinstance(routine.word, words.Event)
            wanted = f"on_{routine.word.name}" if routine.word and is_event else f"do_{routine.title}"
            self._names[routine] = name or self.module.reserve(wanted)
            self._unwritten.append(routine)
        return self._names[routine]

    def finish(self) -> None:
        while self._unwritten:
            routine = self._unwritten.pop(0)
            at = Locals().binding(*self.readings.parameters(routine.params))
            params = ["g", "me", *at.names.values()]
            out = self.module.function(self._names[routine], params, routine.body.span, routine.title)
            Statements(self, routine, out).block(routine.body.statements, at)
        self.waiting.finish()

    def effects_in(self, field: Field) -> str:
        """A table of functions by thing."""
        if field not in self._names:
            routines = self.code.meaning.weave.of_field[field]
            names = {component: self.name_of(routine) for component, routine in routines.items()}
            table = self.code.tables.column("lambda *_: None", names)
            self._names[field] = self.module.constant(f"do_{field.name}", table)
        return self._names[field]

    def question(self, question: Question) -> str:
        self.questions.append(question)
        return str(len(self.questions) - 1)

    def happening(self, happening: Happening) -> str:
        return str(self.happenings.setdefault(happening, len(self.happenings)))

    def priority(self, priority: words.Priority) -> str:
        """The function that narrows options down."""
        if priority not in self._names:
            self._names[priority] = self.module.reserve(f"prefer_{priority.name}")
            self._write_priority(priority)
        return self._names[priority]

    def _write_priority(self, priority: words.Priority) -> None:
        at, span = Locals().binding(*priority.params), priority.entry.span
        params = ["g", "me", "options", *at.names.values()]
        out = self.module.function(self._names[priority], params, span, priority.name)
        out.do(call("g.weigh", self.happening(Weighed(priority, None)), "me", "options"))
        inner = at.binding(priority.it)
        for name, preference in priority.preferences.items():
            out.at(preference.span)
            merit = self.code(preference, inner)
            if preference.type is not types.NUMBER:
                merit = f"bool({merit})"
            with out.suite("if", "len(options) > 1"):
                before = priority.before.get(name, t.Block(span, []))
                Statements(self, Routine(priority.name, [], before), out).block(before.statements, at)
                merits = f"[{merit} for {inner[priority.it]} in options]"
                what = self.happening(Weighed(priority, name))
                out.assign("options", call("g.keep_best", what, "me", "options", merits))
        out.give("options")
