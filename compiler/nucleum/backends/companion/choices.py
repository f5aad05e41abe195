"""Instructions for `choose` and `resolve`. The page is told which thing is meant only if it must know."""

from nucleum.analysis.names import THIS
from nucleum.backends.companion import formulas as f
from nucleum.backends.companion import script as s
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.known import components_with
from nucleum.backends.companion.routines import Made, Routines
from nucleum.backends.companion.scope import Scope, Telling
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component, Field

_MOST_ALIKE = 4
"""How many times a player may tap one face."""


class Choices:
    def __init__(self, routines: Routines, strips: Strips) -> None:
        self.routines, self.strips, self.library = routines, strips, routines.library
        self.asking, self.known, self.wording = routines.asking, routines.known, routines.wording
        self.writer, self.sites = routines.writer, routines.wording.sites

    def choose(self, choice: t.Choose, at: Scope, within: t.Block) -> tuple[Made, Scope]:
        priority = choice.priority.word if choice.priority else None
        assert priority is None or isinstance(priority, words.Priority)
        unknown = at.naming(choice.var, None)
        if not at.may_ask:
            lists = [self.wording.preferences(priority)] if priority else []
            return self.routines.told(choice, at, lists), unknown
        if priority and (worked_out := self._by_the_page(choice, priority, at, within)):
            return worked_out
        return self._by_the_player(choice, priority, at), unknown

    def _inside(self, choice: t.Choose, priority: words.Priority, at: Scope) -> Scope:
        """The scope of the preferences. What is done before one of them is told only if it has words."""
        assert choice.priority
        given = {param: choice.priority.args.get(param) or param.default for param in priority.params}
        names = {param: self.known(expr, at) if expr else None for param, expr in given.items()}
        return Scope(at.role, at.is_automatic, Telling.NOT_AT_ALL, names)

    def _before(self, priority: words.Priority, name: str, inside: Scope) -> Made:
        return self.routines.block(priority.before[name], inside) if name in priority.before else []

    def _by_the_player(self, choice: t.Choose, priority: words.Priority | None, at: Scope) -> Made:
        site = self.sites.get(choice)
        has_prose = at.telling is Telling.BY_ITS_STEP
        question = self.asking.question(
            choice.among, site, at, lambda: [] if has_prose else self.wording.how_many(choice.among, at)
        )
        # A question worded as "" says that there always is a candidate.
        may_fail = bool(question.text) or not question.is_worded
        demands: Made = []
        any_candidate = t.Builtin(choice.among.span, types.CONDITION, "any", [choice.among])
        if box := self.asking.exception(any_candidate, site, at, usually=True):
            demands, may_fail = [s.Require(box)], False
        if priority is None:
            return [*demands, s.Narrow(question, "", [], may_fail), *self.routines.told(choice, at)]
        inside = self._inside(choice, priority, at)
        preferences = []
        for name in priority.preferences:
            written = self.wording.written(
                priority.entry, f"prefer.{name}", priority.provenances[name], inside
            )
            text = written or [self.writer.preference(priority, name)]
            if written != []:  # Its author has not hidden it.
                before = self._before(priority, name, inside)
                preferences.append(s.Preference(f"{priority.path}.{name}", before, text))
        return [*demands, s.Narrow(question, self.writer.heading(priority), preferences, may_fail)]

    def _by_the_page(
        self, choice: t.Choose, priority: words.Priority, at: Scope, within: t.Block
    ) -> tuple[Made, Scope] | None:
        """If the choice is of an effect to carry out, and the preferences go by nothing but that effect.

        The player then says once what all the candidates show, and the page puts them in order.
        """
        field = _resolved_field(choice.var, within)
        if field is None:
            return None
        key = self._faces(field, choice.var.type, at)
        inside, it = self._inside(choice, priority, at), self.known.fresh(priority.it)
        preferences = []
        for name, preference in priority.preferences.items():
            merit = self._merit(preference, priority.it, ("local", it), self.library.faces[key], inside)
            if merit is None:
                return None
            before = self._before(priority, name, inside)
            preferences.append(s.Preference(f"{priority.path}.{name}", before, merit=merit))

        made: Made = []
        if (among := self.known(choice.among, at)) is None:
            shown = self.known.fresh(choice.var)
            question = self._which(choice.among, choice, "which_several", at)
            made.append(s.Identify(shown, question, key, is_single=False))
            among = ("local", shown)
            if isinstance(choice.among, t.Local):
                at = at.naming(choice.among.var, among)
        chosen = self.known.fresh(choice.var)
        return [*made, s.Best(chosen, among, it, preferences)], at.naming(choice.var, ("local", chosen))

    def _merit(
        self, preference: t.Expr, it: t.Var, subject: s.Formula, faces: list[s.Face], at: Scope
    ) -> Maybe:
        """None unless it is the same for all the things of each face."""
        merits: dict[str, Maybe] = {}
        for face in faces:
            first, *others = (
                self.known(preference, at.naming(it, f.thing(each))) for each in face.components
            )
            if any(other != first for other in others):
                return None
            merits |= dict.fromkeys(face.things, first)
        return f.cases(subject, merits, types.NUMBER)

    def resolve(self, resolve: t.Resolve, at: Scope) -> Made:
        effect = resolve.effect
        subject = self.known(effect.subject, at)
        if subject is None and not at.may_ask:
            return self.routines.told(resolve, at)
        key = self._faces(effect.field, effect.subject.type, at)
        if subject is not None:
            return [s.Resolve(key, subject)]
        if not self.routines.concerns_the_page([[s.Resolve(key, s.NOTHING)]], at):
            return self.routines.told(resolve, at)
        name = self.known.fresh(t.Var("which", effect.subject.type))
        question = self._which(effect.subject, resolve, "which_one", at)
        made: Made = [s.Identify(name, question, key, is_single=True), s.Resolve(key, ("local", name))]
        box = self.asking.exception(effect, self.sites.get(resolve), at)
        return [s.If(box, made, [])] if box else made

    def _which(self, things: t.Expr, statement: t.Statement, phrase: str, at: Scope) -> s.Question:
        return self.asking.question(
            things, self.sites.get(statement), at, lambda: [self.wording.phrase(phrase)]
        )

    # Faces

    def _faces(self, field: Field, type: types.Type, at: Scope) -> str:
        """The key of the faces that things of this type can show. Parts that do the same share one."""
        kinds = " ".join(sorted(kind.section for kind in type.kinds))
        key = f"{kinds} {field.name} {at.role.value} {'automatic' if at.is_automatic else 'person'}"
        if key in self.library.faces:
            return key
        faces = self.library.faces[key] = []
        effects = self.routines.meaning.weave.of_field[field]
        alike: dict[str, list[Component]] = {}
        bodies: dict[str, Made] = {}
        for component in components_with(field, type.kinds):
            if component in effects:
                this = None if component.parent else f.thing(component)
                inside = Scope(at.role, at.is_automatic, Telling.BY_ITSELF, {THIS: this})
                body = self.routines.block(effects[component].body, inside)
                likeness = (
                    self._likeness(effects[component].body, body) if component.parent else component.path
                )
                alike.setdefault(likeness, []).append(component)
                bodies.setdefault(likeness, body)
        for likeness, components in alike.items():
            faces.append(self._face(components, field, bodies[likeness]))
        if any(len(face.things) > 1 for face in faces):
            # The order is the same in every language, since answers go by it.
            faces.sort(key=lambda face: (len(face.strip), [sign.value for sign in face.strip]))
        return key

    def _likeness(self, effect: t.Block, body: Made) -> str:
        """Two verbs that come to the same are still two faces, since the player looks for what is printed."""
        verbs = [node.word.path for node in effect.walk() if isinstance(node, t.Call)]
        return repr([verbs, s.as_data(body)])

    def _face(self, components: list[Component], field: Field, body: Made) -> s.Face:
        """It goes by the plainest of its components, whose effect has no remark that the others lack."""
        effects = self.routines.meaning.weave.of_field[field]

        plainest = min(components, key=lambda component: len(list(effects[component].body.walk())))
        if plainest.parent:
            label, strip = (
                self.wording.caption(effects[plainest].body),
                self.strips.fact(plainest, field.name),
            )
        else:
            label, strip = self.writer.names.alone(plainest), self.strips.emblem(plainest.path)
        things = [each.path for each in components[:_MOST_ALIKE]]
        return s.Face(label.replace(STAND_IN, ""), strip, things, body, components)


def _resolved_field(var: t.Var, within: t.Block) -> Field | None:
    for node in within.walk():
        match node:
            case t.Resolve(effect=t.FieldOf(subject=t.Local(var=subject), field=field)) if subject is var:
                return field
    return None
