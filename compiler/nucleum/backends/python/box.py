"""The plain data that tells the kernel what the generated code's numbers mean."""

from nucleum.backends.python.numbering import Numbering, Thing
from nucleum.backends.python.routines import Routines
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.playing import Happening, Transferred, Weighed
from nucleum_runtime import contract


def box_of(numbering: Numbering, routines: Routines) -> contract.Box:
    """Its origins are blank until the code is listed."""
    ruleset, tracer = numbering.ruleset, routines.guards.tracer
    nothing = contract.Thing("nothing", "nothing", 0, 0, "", "")
    return {
        "packs": [pack.id for pack in ruleset.packs],
        "fingerprint": ruleset.fingerprint,
        "earlier_fingerprints": sorted(ruleset.earlier_fingerprints),
        "fewest_players": ruleset.outline.fewest_players,
        "most_players": ruleset.outline.most_players,
        "chairs": numbering.chairs,
        "slots": numbering.slots,
        "things": [nothing, *(_described(thing, numbering) for thing in numbering.things)],
        "options": [
            contract.Option(option.name, numbering.slot[option], option.default, option.least, option.most)
            for option in ruleset.words_of(words.Option)
        ],
        "state": _state(numbering),
        "questions": [question.offers for question in routines.questions],
        "frames": routines.readings.holdings,
        "happenings": [_happening(each) for each in routines.happenings],
        "sites": [
            contract.Site(site.rule, site.step, numbering.of(site.component), site.starts_turn)
            for site in (tracer.sites if tracer else ())
        ],
        "demands": [
            contract.Demand(site.rule, site.step, " ".join(asked.span.text.split()))
            for site, asked in (tracer.demands if tracer else ())
        ],
        "looks": tracer.grounds.looks() if tracer else [],
        "holdings": tracer.grounds.holdings() if tracer else [],
        "origins": [],
    }


def _happening(happening: Happening) -> contract.Happening:
    if isinstance(happening, Weighed):
        return contract.Happening("weigh", happening.priority.path, happening.preference or "", [])
    if isinstance(happening, Transferred):
        return contract.Happening(happening.verb, happening.resource.path, "", [])
    shapes = [param.type.shape.name.lower() for param in happening.params]
    return contract.Happening("announce", happening.path, "", shapes)


def _described(thing: Thing, numbering: Numbering) -> contract.Thing:
    component, kind = thing.component, thing.component.kind
    starts_in = numbering.of(kind.starts_in, thing.player)
    back = [_shown(component, field.name) for field in kind.back]
    return contract.Thing(
        id=component.id + thing.copy,
        path=component.path + thing.copy,
        place=thing.parent or next(iter(starts_in), 0),
        player=thing.player,
        secrecy=next((key for key in ("hidden", "private") if _shown(component, key)), ""),
        back=" ".join(filter(None, [*back, kind.noun])),
    )


def _shown(component: Component, field: str) -> str:
    """A printed value as one word; empty if it is blank."""
    match component.values.get(field):
        case t.Named(component=named):
            return named.id
        case t.Literal(value=value) if value:
            return field if value is True else str(value)
    return ""


def _state(numbering: Numbering) -> list[contract.StateField]:
    return [
        contract.StateField(holder.name, holder.type.shape.name.lower(), numbering.slot[holder], things)
        for holder, things in numbering.state().items()
    ]
