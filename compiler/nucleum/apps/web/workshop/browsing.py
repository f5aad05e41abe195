"""Looking through the components, choosing packs, following their files, and the scratch box."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK, Build, Localized
from nucleum.apps.web.watching import stirrings
from nucleum.apps.web.workshop.cards import card_of, face_of
from nucleum.apps.web.workshop.listing import by_packs, component_at, grouped, headings, matching, noun_of
from nucleum.apps.web.workshop.tab import this_tab
from nucleum.diagnostics import Problems
from nucleum.model.components import Component, Kind
from nucleum.tools.authoring.excerpts import excerpts_of, field_sources, with_copy
from nucleum.tools.authoring.forms import named_parts
from nucleum.tools.authoring.previews import with_scratch

_MOST_SHOWN, _MOST_IN_SCRATCH = 300, 100
_PATIENCE = 1.0
"""How many seconds one request waits for a change."""
_PAGES = ("browse", "edit", "stand_ins", "my_pack", "start", "print_page")


def add_routes(routes: Blueprint) -> None:
    routes.get("/")(browse)
    routes.post("/choose")(choose)
    routes.get("/play")(play)
    routes.get("/changes")(changes)
    routes.post("/scratch")(scratch)
    routes.post("/scratch/copy")(copy_to_scratch)


def browse() -> ResponseReturnValue:
    tab = this_tab()
    build = tab.build
    with LOCK:
        localized = build.localized(tab.language)
        kind, found = _listing(build, localized)
        titles = headings(localized)
        nouns = {each: noun_of(each, localized) for each in build.ruleset.kinds.values()}
        plurals = {each: noun_of(each, localized, many=True) for each in nouns}
    asked = component_at(build, request.args.get("show"))
    shown = asked if asked and not asked.parent else next(iter(found), None)
    return tab.page(
        "browse",
        kind=kind,
        groups=grouped(build.ruleset),
        headings=titles,
        nouns=nouns,
        plurals=plurals,
        has_own=bool(_own(build)),
        faces=[face_of(build, tab.language, each) for each in found[:_MOST_SHOWN]],
        found=len(found),
        is_picked=shown is not None and shown is asked,
        card=shown and card_of(build, tab.language, shown),
        parts_with_ids=shown and named_parts(shown.kind),
        name_of=localized.writer.names.alone,
        excerpts=shown and excerpts_of(build.compilation, shown),
        sources=shown and field_sources(build.compilation, shown),
    )


def _listing(build: Build, localized: Localized) -> tuple[Kind | None, list[Component]]:
    """The kind that is shown, if it is one, and its components. At first, those of the author's own packs."""
    if query := request.args.get("q", "").strip():
        return None, matching(build, localized, query)
    kind = build.ruleset.kinds.get(request.args.get("kind", ""))
    if kind is None:
        if own := _own(build):
            return None, own
        kind = next(iter(grouped(build.ruleset).values()))[0]
    return kind, [each for each in kind.components if not each.parent]


def _own(build: Build) -> list[Component]:
    return by_packs(build, {pack.id for pack in build.packs if not pack.is_shipped})


def choose() -> ResponseReturnValue:
    """Goes back to the page that it was asked from."""
    project, asked = this_tab().project, request.args.to_dict()
    project.language = request.form.get("language", this_tab().language)
    project.choose(request.form.getlist("pack"))
    page = asked.pop("page", "")
    address = url_for(f".{page if page in _PAGES else 'browse'}", pack=project.chosen, lang=project.language)
    rest = urlencode({name: value for name, value in asked.items() if name not in ("pack", "lang")})
    return redirect(f"{address}&{rest}".rstrip("&"), 303)


def play() -> ResponseReturnValue:
    """The table, with this tab's packs and language."""
    tab = this_tab()
    tab.project.language = tab.language
    tab.project.choose(tab.selection.names)
    return redirect(url_for("table.lobby"), 303)


def changes() -> ResponseReturnValue:
    """Answers once there is a version after the one seen. Unless in a `hurry`, it looks for warnings."""
    selection, seen = this_tab().selection, request.args.get("seen", type=int)
    if selection.refresh().version == seen and "hurry" not in request.args:
        selection.review()
    if selection.state.version == seen:
        for is_change in stirrings(selection.folders(), _PATIENCE):
            if selection.refresh(shipped_too=is_change).version != seen:
                break
        else:
            selection.refresh(shipped_too=True)
    return {"version": selection.state.version}


def scratch() -> ResponseReturnValue:
    tab, problems = this_tab(), Problems()
    compiled = with_scratch(tab.build.packs, request.form["text"], problems)
    build, id = (Build(compiled[0]), compiled[1]) if compiled else (tab.build, "")
    components = by_packs(build, {id})
    own = (word for word in build.ruleset.words if id in word.entry.authors)
    return tab.page(
        "scratch",
        build,
        problems=problems,
        cards=[card_of(build, tab.language, each) for each in components[:_MOST_IN_SCRATCH]],
        found=len(components),
        words={w.path: {each: build.localized(each).writer.word(w) for each in build.languages} for w in own},
    )


def copy_to_scratch() -> ResponseReturnValue:
    tab = this_tab()
    whole = component_at(tab.build, request.form["path"]) or tab.stop("workshop.gone", 404)
    return {"text": with_copy(request.form["text"].replace("\r\n", "\n"), tab.build.compilation, whole)}
