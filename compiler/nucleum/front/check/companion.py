"""Checking the section `companion`."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from nucleum.diagnostics import one_of
from nucleum.front.check.dispensable import those_that_make_sense
from nucleum.front.check.texts import Texts
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import Ruleset, types, words
from nucleum.model.companion import CompanionPage, Role
from nucleum.model.components import Field

T = TypeVar("T")


def check_companion(texts: Texts) -> list[CompanionPage]:
    return those_that_make_sense(texts.world.merged.ranked("companion"), _page, texts)


def _page(entry: WrittenEntry, texts: Texts) -> CompanionPage | None:
    ruleset, body = texts.world.ruleset, entry.body
    roles = [role for role in Role if role.value in body.items]
    if len(roles) != 1:
        message = 'a page of the companion needs just one of "checklist", "buttons" and "scoring"'
        texts.world.problems.error("E0110", message, entry.span)
        return None

    page = CompanionPage(texts.world.merged.in_model(entry), roles[0])
    if written := body.scalar(page.role.value):
        page.body = texts.block(written)
    page.buttons = {name: texts.block(text) for name, _, text in body.named_scalars("buttons")}
    for name, _, text in body.named_scalars("notices"):
        page.notices[name] = texts.expression(text, types.CONDITION)

    def listed(key: str, what: str, known: Mapping[str, T]) -> Iterator[T]:
        for text in body.scalars(key):
            if text.text in known:
                yield known[text.text]
            elif not texts.world.merged.is_removed(text.text):
                hint = one_of(text.text, known)
                texts.world.problems.error("E0801", f'no {what} is called "{text.text}"', text.span, hint)

    numbers = {name: field for name, field in ruleset.players.fields.items() if field.type is types.NUMBER}
    page.shared = set(listed("shared", "button", {name: name for name in page.buttons}))
    page.counters = list(listed("counters", "counter of a player", numbers))
    page.remembers = list(listed("remembers", "variable or state", _state(ruleset)))
    page.tells = list(listed("tells", "verb or step", _verbs_and_steps(ruleset)))
    return page


def _state(ruleset: Ruleset) -> dict[str, Field | words.Variable]:
    found: dict[str, Field | words.Variable] = {word.path: word for word in ruleset.words_of(words.Variable)}
    for section, kind in ruleset.kinds.items():
        found |= {
            f"kinds.{section}.state.{name}": field for name, field in kind.fields.items() if field.state
        }
    return found


def _verbs_and_steps(ruleset: Ruleset) -> dict[str, words.Verb | words.Step]:
    found: dict[str, words.Verb | words.Step] = {}
    for verb in ruleset.words_of(words.Verb):
        if verb.section == "procedures":
            found |= {f"{verb.path}.steps.{step.name}": step for step in verb.steps}
        else:
            found[verb.path] = verb
    return found
