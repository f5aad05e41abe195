"""What the expert would choose in a player's place, and why."""

import zlib
from collections import Counter
from dataclasses import dataclass
from random import Random

from nucleum.backends.python import Program
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, humanized
from nucleum.backends.text.planning.trees import is_me
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Kind
from nucleum.model.study import EVALUATION, Term
from nucleum.tools.bots import EXPERT
from nucleum.tools.bots.expert import Expert
from nucleum.tools.bots.judging import POINT, Judge
from nucleum_runtime.game import Game

_MOST_FOR, _MOST_AGAINST = 4, 2
_WORTH_TELLING = POINT // 20


@dataclass
class Hint:
    choice: str
    advice: str
    """That choice in a sentence, beside the next best."""
    reasons: list[str]
    """The terms in which the two differ most by the end of the turn, each with its points."""


@dataclass
class Verdict:
    """The expert's two best choices, before any wording."""

    best: str
    second: str
    margin: float | None
    """None if the game may end this turn, and so it is no estimate."""
    gains: list[tuple[Term, int]]
    """Each term's share of that margin."""


def has_expert(ruleset: Ruleset) -> bool:
    bot = ruleset.study.bots.get(EXPERT)
    return bool(bot and bot.fit)


def hint(game: Game, program: Program, writer: Writer) -> Hint | None:
    """None if the packs have no fitted expert. One position always gets the same."""
    if game.over or not has_expert(program.ruleset):
        return None
    return hint_from(verdict_on(game, program), game, writer)


def verdict_on(game: Game, program: Program) -> Verdict:
    """The slow half of a hint. It needs no text, so a server can let other requests in meanwhile."""
    bot = program.ruleset.study.bots[EXPERT]
    judge, luck = Judge(EXPERT, program), Random(zlib.crc32(game.save().encode()))
    root = Expert(max(2, 2 * bot.effort), program.number_of(bot.until), luck, judge).tree(game)
    best, second = root.ranked()[:2]
    ours, theirs = (root.children[choice].end_of_best_line() for choice in (best, second))
    if ours.is_final or theirs.is_final:
        return Verdict(best, second, None, [])
    shares = zip(judge.fit.terms, judge.parts(ours.game), judge.parts(theirs.game), strict=True)
    gains = [(term, one - other) for term, one, other in shares if one != other]
    return Verdict(best, second, ours.best - theirs.best, gains)


def hint_from(verdict: Verdict, game: Game, writer: Writer) -> Hint:
    best, say = verdict.best, writer.grammar.say
    labels = {"choice": _short_label(best, game, writer), "other": _short_label(verdict.second, game, writer)}
    if verdict.margin is None:
        return Hint(best, say("hint.final", **labels), [])
    if verdict.margin < _WORTH_TELLING:
        return Hint(best, say("hint.close", **labels), [])

    gains = Counter[str]()
    for term, gain in verdict.gains:
        gains[_name(term, writer)] += gain
    ranked = gains.most_common()
    told = [each for each in ranked[:_MOST_FOR] if each[1] >= _WORTH_TELLING]
    told += [each for each in ranked[-_MOST_AGAINST:] if each[1] <= -_WORTH_TELLING]
    advice = say("hint.advice", **labels, points=_points(verdict.margin, writer).lstrip("+"))
    return Hint(
        best, advice, [say("hint.reason", term=name, points=_points(gain, writer)) for name, gain in told]
    )


def _short_label(choice: str, game: Game, writer: Writer) -> str:
    return game.label(choice, writer.language).partition(" — ")[0].rstrip(".")


def _name(term: Term, writer: Writer) -> str:
    if term.key.startswith(EVALUATION):
        return capitalized(_given_name(term, writer))
    subject = _subject(term.expr)
    match subject:
        case t.Named():
            return writer.names.alone(subject.component)
        case t.FieldOf(subject=owner) if is_me(owner) and (label := writer.lexicon.field(subject.field)):
            return capitalized(writer.lexicon.label_in_sentences(subject.field) or label)
        case t.Use(word=words.Resource() as resource):
            return capitalized(writer.grammar.noun(resource.name).inflect(NOMINATIVE, True))
    kinds = subject.type.kinds
    if len(kinds) == 1 and all(
        kind.starts_in or kind.per_player or _is_a_part(kind, writer) for kind in kinds
    ):
        return capitalized(writer.lexicon.noun_of(subject.type).inflect(NOMINATIVE, True))
    return capitalized(writer.grammar.finished(writer.teller.value(subject)))


def _is_a_part(kind: Kind, writer: Writer) -> bool:
    """Of something that moves, as a tile's end is."""
    return any(kind in whole.parts.values() and whole.starts_in for whole in writer.ruleset.kinds.values())


def _subject(expr: t.Expr) -> t.Expr:
    """What a term is about. Terms that count, add up or cap the same things are told as one."""
    match expr:
        case t.Builtin(name="min" | "count" | "sum", args=[inner, *_]):
            return _subject(inner)
        case t.Conditional(condition=inner) | t.Where(things=inner):
            return _subject(inner)
        case (
            t.Binary(operator="intersection", left=t.Named() as named) | t.FieldOf(subject=t.Named() as named)
        ):
            return named
    return expr


def _given_name(term: Term, writer: Writer) -> str:
    id = term.key.removeprefix(EVALUATION)
    entry = next(each for each in reversed(writer.ruleset.entries) if each.path == term.key)
    return writer.catalogue.written(f"{term.key}.name", entry.name) or humanized(id)


def _points(worth: float, writer: Writer) -> str:
    figure = f"{worth / POINT:+.1f}".replace("-", "−")
    return figure.replace(".", writer.grammar.say("hint.decimal_mark"))
