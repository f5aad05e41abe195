"""Checking the weights of a fitted bot.

They never stop a pack from building: a term that later changes have made senseless is left out.
"""

from dataclasses import replace

from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.provenance import Origin
from nucleum.model.study import EVALUATION, UNIT, Fit, Study, Term


def check_fit(last: WrittenEntry, earlier: list[WrittenEntry], study: Study, texts: Texts) -> Fit | None:
    """The last pack with this bot decides. What it cannot name keeps its worth from the others."""
    if "weights" not in last.body.items:
        return None
    terms = {term.key: term for term in _terms(last, "weights", study, texts)}
    for entry in reversed(earlier):
        if entry.origin.pack not in last.origin.sees:
            for term in _terms(entry, "weights", study, texts):
                if not _can_name(last.origin, term, texts):
                    terms.setdefault(term.key, term)
    for id, expr in study.evaluation.items():
        terms.setdefault(EVALUATION + id, Term(EVALUATION + id, expr, (UNIT,)))
    return Fit(
        list(terms.values()), _terms(last, "clock", study, texts), int(last.body.text("patience", "0"))
    )


def number_if_sensible(text: Scalar, texts: Texts) -> t.Expr | None:
    """If it has a fault, its author is warned, unless it is shipped."""
    world = texts.world
    with world.problems.set_aside() as faults:
        expr = texts.expression(text, types.NUMBER)
    if not faults.errors:
        return expr
    if not any(pack.is_official and pack.id == text.origin.pack for pack in world.merged.packs):
        fault = next(each for each in faults if each.severity == "error")
        message = f"bots do without this term: {fault.message}"
        world.problems.warn("E1302", message, fault.span, fault.hint or 'run "nucleum train" again')
    return None


def _terms(entry: WrittenEntry, part: str, study: Study, texts: Texts) -> list[Term]:
    listed = entry.body.items.get(part)
    if not isinstance(listed, Mapping):
        return []
    declared = study.evaluation | study.for_training
    terms = []
    for key, span in listed.keys.items():
        if key.startswith(EVALUATION):
            id = key.removeprefix(EVALUATION)
            expr = declared.get(id) if _is_known(id, listed.origin, texts) else None
        else:
            expr = number_if_sensible(Scalar(key, span, listed.origin), texts)
        weights = tuple(float(each.text) for each in listed.scalars(key))
        if expr and weights:
            terms.append(Term(key, expr, weights))
    return terms


def _is_known(id: str, origin: Origin, texts: Texts) -> bool:
    """False if a pack that it does not know has a term of this id."""
    return all(entry.origin.pack in origin.sees for entry in texts.world.merged.called("evaluation", id))


def _can_name(origin: Origin, term: Term, texts: Texts) -> bool:
    if term.key.startswith(EVALUATION):
        return _is_known(term.key.removeprefix(EVALUATION), origin, texts)
    with texts.world.problems.set_aside() as faults:
        texts.expression(Scalar(term.key, term.expr.span, origin), types.NUMBER)
    return not faults.errors


def drop_displaced_terms(ruleset: Ruleset) -> None:
    """Those that name a component that pruning has dropped."""
    kept, study = set(ruleset.components()), ruleset.study

    def is_whole(expr: t.Expr) -> bool:
        return all(node.component in kept for node in expr.walk() if isinstance(node, t.Named))

    study.for_training = {id: expr for id, expr in study.for_training.items() if is_whole(expr)}
    for bot in study.bots.values():
        if fit := bot.fit:
            terms = [term for term in fit.terms if is_whole(term.expr)]
            bot.fit = replace(fit, terms=terms, clock=[term for term in fit.clock if is_whole(term.expr)])
