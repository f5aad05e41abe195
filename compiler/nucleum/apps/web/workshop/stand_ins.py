"""Stepping an owner through the stand-ins."""

from collections import Counter

from flask import Blueprint
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK, Build, Localized
from nucleum.apps.web.workshop.labels import Labels
from nucleum.apps.web.workshop.listing import grouped, noun_of
from nucleum.apps.web.workshop.tab import Tab, this_tab
from nucleum.front.load.packs import path_of
from nucleum.model.components import Component, Kind
from nucleum.tools.authoring.amending import is_correction, required_by
from nucleum.tools.authoring.forms import questions_of
from nucleum.tools.authoring.stand_ins import stand_in_fields, stand_ins_left

_MOST_NAMED = 3


def add_routes(routes: Blueprint) -> None:
    routes.get("/stand-ins")(stand_ins)


def stand_ins() -> ResponseReturnValue:
    tab = this_tab()
    build = of_the_box(tab).build
    left = stand_ins_left(build.compilation)
    wholes = (kind for group in grouped(build.ruleset).values() for kind in group)
    # A whole's parts come before it, since it cannot be confirmed without them.
    in_order = dict.fromkeys([*(each for kind in wholes for each in [*kind.parts.values(), kind]), *left])
    with LOCK:
        titles = _titles(build, build.localized(tab.language), left)
    return tab.page(
        "stand_ins", left={kind: left[kind] for kind in in_order if kind in left}, headings=titles
    )


def _titles(build: Build, localized: Localized, left: dict[Kind, list[Component]]) -> dict[Kind, str]:
    """Kinds of one name, as a place and its part of a map are, are told apart by what is to be checked."""
    labels = Labels(localized)
    names = {kind: noun_of(kind, localized, many=True) for kind in left}
    titles, uses = dict(names), Counter(names.values())
    for kind in (kind for kind in left if uses[names[kind]] > 1):
        fields = {name for each in left[kind] for name in stand_in_fields(build.compilation, each)}
        own = (each for each in questions_of(kind, build.ruleset) if not each.is_general)
        asked = [each for each in own if each.name in fields]
        telling = [each for each in asked if each.shape == "parts"] or asked
        titles[kind] = f"{names[kind]}: {', '.join(map(labels.question, telling[:_MOST_NAMED]))}"
    return titles


def of_the_box(tab: Tab) -> Tab:
    """The tab without its variants, whose changes are not on the owner's components."""
    packs = tab.build.packs
    ids = {each.entry.origin.pack for left in stand_ins_left(tab.build.compilation).values() for each in left}
    ids = required_by([*ids, *(pack.id for pack in packs if pack.is_shipped or is_correction(pack))], packs)
    kept = [pack for pack in packs if pack.id in ids]
    if len(kept) == len(packs):
        return tab
    needed = {id for pack in kept for id in pack.requires}
    paths = {pack.path for pack in kept if pack.named or pack.id not in needed}
    names = [name for name in tab.project.offered if path_of(name) in paths]
    return Tab(tab.project, tab.project.selection(names), tab.language)


class Progress:
    """Through the stand-ins of one kind, from the one in hand."""

    def __init__(self, build: Build, kind: Kind, component: Component | None) -> None:
        left = stand_ins_left(build.compilation).get(kind, [])
        named = [each for each in kind.components if each.has_own_id]
        here = named.index(component) if component else -1
        self.left, self.total = len(left), len(named)
        self.is_done = component not in left
        self.previous = named[here - 1] if here > 0 else None
        onwards = [*named[here + 1 :], *named[: max(here, 0)]]
        self.following = next((each for each in onwards if each in left), None)
