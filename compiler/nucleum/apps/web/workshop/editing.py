"""The routes of a component's form."""

from threading import Lock
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK
from nucleum.apps.web.workshop.cards import card_of, unfinished_card_of
from nucleum.apps.web.workshop.editor import Editor, Outcome, outcome_of
from nucleum.apps.web.workshop.labels import Labels
from nucleum.apps.web.workshop.listing import component_at, noun_of
from nucleum.apps.web.workshop.stand_ins import Progress, of_the_box
from nucleum.apps.web.workshop.tab import Tab, this_tab
from nucleum.diagnostics import Problem
from nucleum.tools.authoring.amending import is_correction, required_by
from nucleum.tools.authoring.founding import CORRECTIONS
from nucleum.tools.authoring.stand_ins import stand_in_fields

SAVING = Lock()
"""Held from reading a pack to writing it."""


def add_routes(routes: Blueprint) -> None:
    routes.get("/edit")(edit)
    routes.post("/edit/preview")(preview)
    routes.post("/edit/save")(save)
    routes.post("/edit/<any(remove, restore):deed>")(undo)
    routes.post("/edit/complete")(complete)


def edit() -> ResponseReturnValue:
    tab = this_tab()
    editor = _editor(tab)
    build, component, amendment = editor.build, editor.component, editor.amendment()
    with LOCK:
        localized = build.localized(tab.language)
        noun, heading = noun_of(editor.kind, localized), noun_of(editor.kind, localized, many=True)
    return tab.page(
        "edit",
        build,
        editor=editor,
        id=component.id if component else editor.unused_id(),
        noun=noun,
        heading=heading,
        labels=Labels(localized),
        card=component and card_of(build, tab.language, component),
        is_own=component is None or amendment.declares(component),
        is_patched=component and amendment.patches(component),
        stand_ins=stand_in_fields(build.compilation, component) if component else [],
        progress=Progress(build, editor.kind, component) if _is_owners() else None,
        homes=[pack for pack in tab.own_packs if is_correction(pack) == _is_owners()],
        back=_afterwards(editor, component.path if component else "", onwards=False),
    )


def preview() -> ResponseReturnValue:
    tab = this_tab()
    editor = _editor(tab)
    return _told(tab, editor, editor.outcome(_sent(), is_final=False))


def save() -> ResponseReturnValue:
    tab = this_tab()
    with SAVING:
        editor = _editor(tab)
        outcome = editor.outcome(_sent(), is_final=True)
        if not outcome.can_be_saved:
            return _told(tab, editor, outcome), 409 if outcome.clashes else 422
        outcome.revision.write()
    return {"go": _afterwards(editor, outcome.path, onwards=True, saved=editor.pack.id)}


def undo(deed: str) -> ResponseReturnValue:
    """Takes a component out of the game, or takes back the pack's changes to it."""
    tab = this_tab()
    with SAVING:
        editor = _editor(tab)
        amendment, component = editor.amendment(), editor.component or abort(400)
        if deed == "remove":
            amendment.remove(component)
        else:
            amendment.restore(component.path)
        outcome = outcome_of(amendment, editor.build)
        if not outcome.can_be_saved:
            return _told(tab, editor, outcome) | {"refusal": tab.say("workshop.needed")}, 422
        outcome.revision.write()
    return {"go": _afterwards(editor, component.path, onwards=deed == "remove", saved=editor.pack.id)}


def complete() -> ResponseReturnValue:
    tab, sent = this_tab(), _sent()
    editor, is_effect = _editor(tab), sent.get("language") in ("effect", "action")
    authors = editor.component.entry.authors if editor.component else {editor.kind.entry.origin.pack}
    sees = required_by([editor.pack.id, *authors], editor.build.packs)
    with LOCK:
        completer = editor.build.localized(tab.language).completer
        begun, found = completer.complete(str(sent.get("before", "")), "block" if is_effect else "expr", sees)
        words = [
            {"word": each.word, "takes": each.takes, "about": each.meaning() or each.name} for each in found
        ]
    return {"begun": begun, "words": words}


def _is_owners() -> bool:
    return "owner" in request.args


def _sent() -> dict[str, Any]:
    sent = request.get_json()
    return sent if isinstance(sent, dict) else abort(400)


def _editor(tab: Tab) -> Editor:
    """If there is no pack to save to, the request is answered with the page that starts one."""
    source, asked = of_the_box(tab) if _is_owners() else tab, request.args
    build = source.current_build
    component = component_at(build, asked.get("path"))
    declarer = component.entry.origin.pack if component else ""
    packs = [each for each in source.own_packs if is_correction(each) == _is_owners() or each.id == declarer]
    if not packs and request.is_json:
        tab.stop("workshop.gone", 404)
    if not packs:
        then: dict[str, Any] = {name: asked.get(name) for name in ("path", "new", "like", "owner")}
        abort(redirect(url_for(".start", starter=CORRECTIONS if _is_owners() else None, **then)))
    pack = max(reversed(packs), key=lambda each: (each.id == asked.get("into"), each.id == declarer))
    editor = Editor.of(build, pack, asked.get("path", ""), asked.get("new", ""), asked.get("like", ""))
    return editor or tab.stop("workshop.gone", 404)


def _afterwards(editor: Editor, path: str, onwards: bool, saved: str | None = None) -> str:
    """Where the form leads: an owner to the next stand-in, and an author back to the component."""
    if _is_owners():
        following = Progress(editor.build, editor.kind, editor.component).following if onwards else None
        if following:
            return url_for(".edit", path=following.path, owner=1, saved=saved)
        return url_for(".stand_ins", saved=saved)
    whole = ".".join((path or editor.within).split(".")[:2])
    section, _, id = whole.partition(".")
    return url_for(".browse", kind=section, show=whole if id else None, saved=saved)


def _told(tab: Tab, editor: Editor, outcome: Outcome) -> dict[str, Any]:
    """The preview, and what is to be shown beside each field."""
    build = outcome.build or editor.build
    component = component_at(build, outcome.path) if outcome.build else None
    placed = {problem: outcome.field_of(problem) for problem in outcome.problems}
    with LOCK:
        labels = Labels(editor.build.localized(tab.language))
        unfilled = {way.split(".")[0] for way in outcome.blanks}
        missing = [labels.question(each) for each in editor.questions if each.name in unfilled]
    return {
        "preview": tab.page(
            "preview",
            build,
            outcome=outcome,
            card=component and unfinished_card_of(build, tab.language, component, outcome.blanks),
            missing=missing,
            elsewhere=[problem for problem, field in placed.items() if not field],
            displaced=editor.displaced_by(outcome),
            is_owners=_is_owners(),
        ),
        "compiles": outcome.build is not None,
        "faults": [_fault(problem, field) for problem, field in placed.items() if field],
        "blanks": outcome.blanks,
        "clashes": [
            {
                "field": each.name,
                "value": editor.values.get(each.name),
                "html": tab.page("clash", editor.build, question=each, values=editor.values, labels=labels),
            }
            for each in editor.questions
            if each.name in outcome.clashes
        ],
    }


def _fault(problem: Problem, field: str) -> dict[str, str]:
    marked = " ".join(problem.span.text.split()) if problem.span else ""
    text = "; ".join(filter(None, [problem.message, problem.hint]))
    return {
        "field": field,
        "severity": problem.severity,
        "text": text,
        "marked": "" if marked in text else marked,
    }
