"""One form: what it is about, where it saves, and what would come of saving it."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from nucleum.apps.web.builds import Build
from nucleum.apps.web.workshop.listing import component_at
from nucleum.diagnostics import Problem, Problems
from nucleum.front.load.packs import Pack
from nucleum.model.components import Component, Kind
from nucleum.tools.authoring.amending import Amendment, is_correction
from nucleum.tools.authoring.forms import (
    Values,
    combined,
    completed,
    named_parts,
    questions_of,
    values_of,
    without_sources,
    written_data,
)
from nucleum.tools.authoring.outline import keys_at
from nucleum.tools.authoring.previews import with_revised
from nucleum.tools.authoring.revision import Revision
from nucleum.tools.authoring.stand_ins import parts_left
from nucleum.tools.authoring.starters import initials


@dataclass
class Outcome:
    revision: Revision
    build: Build | None
    """None if it does not compile."""
    problems: Problems
    path: str = ""
    """What the component would be called."""
    blanks: list[str] = field(default_factory=list)
    """The required fields that are empty."""
    clashes: list[str] = field(default_factory=list)
    """The fields that someone else has changed too, since the form was opened."""

    @property
    def can_be_saved(self) -> bool:
        return self.build is not None and not self.blanks and not self.clashes

    def field_of(self, problem: Problem) -> str:
        """The dotted way from the component to where the problem lies; empty if it lies elsewhere."""
        if problem.span is None or not problem.span.file.label.endswith((".yaml", ".yml")):
            return ""
        keys = keys_at(problem.span.file.text, problem.span.start)
        steps = (key if isinstance(key, str) else str(key + 1) for key in keys)
        return f".{'.'.join(steps)}".partition(f".{self.path}.")[2]


def outcome_of(amendment: Amendment, build: Build) -> Outcome:
    revision, problems = amendment.revision, Problems()
    if not any(revision.differences()):
        return Outcome(revision, build, problems)
    compilation = with_revised(build.packs, revision.revised(problems), problems)
    return Outcome(revision, Build(compilation) if compilation else None, problems)


@dataclass
class Editor:
    build: Build
    pack: Pack
    kind: Kind
    within: str
    """Its section, or the path of its list of parts."""
    component: Component | None = None
    """None for a new one."""
    model: Component | None = None
    """What a new one is a copy of."""

    def __post_init__(self) -> None:
        self.questions = questions_of(self.kind, self.build.ruleset)

    @staticmethod
    def of(build: Build, pack: Pack, path: str, new: str, like: str) -> "Editor | None":
        """Of the component at `path`, or else of a `new` one in that section or list of parts."""
        if component := component_at(build, path):
            within = path.rpartition(".")[0]
            return Editor(build, pack, component.kind, within, component) if component.has_own_id else None
        holder, _, name = new.rpartition(".")
        whole = component_at(build, holder)
        kind = whole.kind.parts.get(name) if whole else build.ruleset.kinds.get(new)
        model = component_at(build, like)
        return (
            Editor(build, pack, kind, new, None, model if model and model.kind is kind else None)
            if kind
            else None
        )

    @property
    def values(self) -> Values:
        """As they are saved."""
        if self.component:
            return values_of(self.questions, written_data(self.build.compilation, self.component))
        return values_of(self.questions, self._copy)

    @property
    def _copy(self) -> Values:
        return without_sources(written_data(self.build.compilation, self.model)) if self.model else {}

    @property
    def can_vouch(self) -> bool:
        if self.component is None or not is_correction(self.pack):
            return False
        return not parts_left(self.build.compilation, self.component)

    def amendment(self) -> Amendment:
        return Amendment(self.build.compilation, self.pack)

    def outcome(self, sent: dict[str, Any], is_final: bool) -> Outcome:
        """`sent` has the form's `id` and `values`, and the values `seen` when it was opened."""
        amendment, id = self.amendment(), str(sent.get("id", "")).strip()
        values, clashes = values_of(self.questions, sent.get("values")), list[str]()
        if self.component:
            values, clashes = combined(values_of(self.questions, sent.get("seen")), values, self.values)
        values, blanks = completed(self.questions, values)
        if self.component is None:
            parts = {name: each for name, each in self._copy.items() if name in named_parts(self.kind)}
            amendment.create(self.kind, self.within, id, values | parts)
        else:
            if self.can_vouch and (is_final or values != self.values):
                amendment.vouch(self.component)
            amendment.change(self.component, values)
            if id != self.component.id:
                amendment.rename(self.component, id)
        outcome = outcome_of(amendment, self.build)
        outcome.path, outcome.blanks, outcome.clashes = f"{self.within}.{id}", blanks, clashes
        return outcome

    def displaced_by(self, outcome: Outcome) -> list[Component]:
        """The others that would leave the game, as when a kind keeps only the last pack's components."""
        staying = {each.path for each in outcome.build.ruleset.wholes()} if outcome.build else None
        others = (each for each in self.build.ruleset.wholes() if each is not self.component)
        return [each for each in others if staying is not None and each.path not in staying]

    def unused_id(self) -> str:
        """The pack's initials and a number, as in the starters."""
        taken = {each.id for each in self.build.ruleset.components()}
        letters = initials(self.pack.id)
        return next(id for number in count(1) if (id := f"{letters}{number}") not in taken)
