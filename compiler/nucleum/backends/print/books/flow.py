"""A procedure as a flow chart. Its steps are the main line, and the named verbs that they call lie beside."""

from collections.abc import Iterator, Mapping

from nucleum.analysis.demands import lookahead
from nucleum.backends.pictures.elements import Item
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.subjects import verbs_called
from nucleum.backends.print.document import Items, Section, Stage
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.documents import Plan


def flow_chart(
    composer: Composer, procedure: words.Verb, host: Plan, notes: Mapping[Component, Item]
) -> Iterator[Stage]:
    """Each of the `notes` goes in the step that its component changes."""
    flow = _Flow(composer, procedure, host)
    for point in composer.writer.passage(procedure).items:
        first, *others = flow.stages(point.text, point.body)
        first.notes = [notes[each] for each in changing(composer, point.body) if each in notes]
        yield from (first, *others)


def changing(composer: Composer, tree: t.Tree) -> list[Component]:
    """Those that replace a verb which it calls, and which has no name to look them up by."""
    nameless = (verb for verb in verbs_called(tree) if not composer.lexicon.title(verb))
    abilities = (ability for verb in nameless for ability in verb.abilities if ability.key == "instead")
    return list(dict.fromkeys(ability.component for ability in abilities))


class _Flow:
    def __init__(self, composer: Composer, procedure: words.Verb, host: Plan) -> None:
        self.composer, self.procedure, self.host = composer, procedure, host

    def stages(self, text: str, body: t.Tree) -> Iterator[Stage]:
        called = list(verbs_called(body))
        if self.procedure in called:
            yield Stage(text, loops=True)
        elif attempt := self._attempt(body, called):
            yield Stage(text)
            yield from self._alternatives(attempt)
        else:
            branch = next(filter(None, map(self._box, called)), None)
            conditional = any(
                isinstance(child, t.If) and any(verbs_called(child)) for child in body.children()
            )
            yield Stage(text, branch, is_test=bool(branch) and conditional)

    def _attempt(self, body: t.Tree, called: list[words.Verb]) -> t.Try | None:
        """A `try` of a named verb, here or in a verb too small to have a name."""
        bodies = [body, *(verb.body for verb in called if not self.composer.lexicon.title(verb))]
        attempts = (node for each in bodies for node in each.walk() if isinstance(node, t.Try))
        return next((each for each in attempts if any(map(self._box, verbs_called(each.body)))), None)

    def _alternatives(self, attempt: t.Try) -> Iterator[Stage]:
        """The steps that decide whether the verb is possible make the test; the rest make its box."""
        verb, box = next((verb, box) for verb in verbs_called(attempt.body) if (box := self._box(verb)))
        points = self.composer.writer.passage(verb).items
        deciding = [point.text for point in points if _deciding(verb).intersection(point.body.children())]
        for block in box.blocks:
            if isinstance(block, Items):
                # What a deciding step prefers matters only once the test is passed.
                block.items = [
                    each for item in block.items for each in (item.inner if item.text in deciding else [item])
                ]
        question = self.composer.say("flow_test", title=box.title) if deciding else ""
        yield Stage("\n".join(deciding) or box.title, box, is_test=True, question=question)
        for other in filter(None, map(self._box, verbs_called(attempt.otherwise))):
            yield Stage("", other)

    def _box(self, verb: words.Verb) -> Section | None:
        sections = self.composer.word(verb, self.host, rulings=False)
        return sections[0] if sections and sections[0].title else None


def _deciding(verb: words.Verb) -> set[t.Tree]:
    """Its demands up to the first choice. Later choices only settle how it is done."""
    ahead = lookahead(verb.body.statements)
    end = next((count for count, each in enumerate(ahead, 1) if isinstance(each, t.Choose)), len(ahead))
    return set(ahead[:end])
