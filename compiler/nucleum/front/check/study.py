"""Checking what packs say for bots and for studies of balance."""

from nucleum.diagnostics import one_of
from nucleum.front.check.fits import check_fit, number_if_sensible
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Scalar
from nucleum.model import types, words
from nucleum.model.study import Bot, Measure, Study


def check_study(texts: Texts) -> Study:
    merged, study = texts.world.merged, Study()
    for id, body in merged.latest("evaluation").items():
        text = body.scalars("is")[0]
        if not body.flag("for_training"):
            study.evaluation[id] = texts.expression(text, types.NUMBER)
        elif term := number_if_sensible(text, texts):
            study.for_training[id] = term
    official = {pack.id for pack in merged.packs if pack.is_official}
    for id in merged.latest("bots"):
        namesakes = [entry for entry in merged.called("bots", id) if entry.sound]
        *earlier, last = sorted(namesakes, key=lambda entry: entry.origin.pack not in official)
        until = _event(last.body.scalar("until"), texts)
        study.bots[id] = Bot(int(last.body.text("effort")), until, check_fit(last, earlier, study, texts))
    for entry in merged.ranked("measures"):
        if (written := entry.body.scalar("things")) and "counts" not in entry.body.items:
            things = texts.expression(written, types.ANY_SET)
            study.measures.append(Measure(merged.in_model(entry), things, entry.body.flag("per_player")))
        elif written or "counts" not in entry.body.items:
            texts.world.problems.error("E0110", 'a measure needs either "counts" or "things"', entry.span)
        elif event := _event(entry.body.scalar("counts"), texts):
            study.measures.append(Measure(merged.in_model(entry), event, entry.body.flag("per_player")))
    return study


def _event(name: Scalar | None, texts: Texts) -> words.Event | None:
    if name is None:
        return None
    events = {event.entry: event for event in texts.world.ruleset.words_of(words.Event)}
    if entry := texts.world.merged.find("events", name.text, name.origin.sees):
        return events.get(texts.world.merged.in_model(entry))
    hint = one_of(name.text, [each.id for each in events])
    texts.world.problems.error("E0202", f'no event is called "{name.text}"', name.span, hint)
    return None
