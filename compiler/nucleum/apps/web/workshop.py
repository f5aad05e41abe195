"""The workshop's routes."""

from io import BytesIO

from flask import Blueprint, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK, Build, Localized
from nucleum.apps.web.cards import by_packs, card_of, headings, matching
from nucleum.apps.web.pages import alone, page, plain_page
from nucleum.apps.web.project import Project
from nucleum.apps.web.scratch import with_scratch
from nucleum.apps.web.watching import stirrings
from nucleum.backends.pictures.survey import parts_of
from nucleum.backends.print.pages.imposition import PAPERS
from nucleum.diagnostics import Problems
from nucleum.model.components import Component
from nucleum.model.documents import AIDS
from nucleum.tools.build import Printing, documents

_MOST_SHOWN, _MOST_IN_SCRATCH = 300, 12
_PATIENCE = 1.0
"""How many seconds one request waits for a change."""


def workshop_routes(project: Project) -> Blueprint:
    routes = Blueprint("workshop", __name__)

    @routes.get("/")
    @alone
    def browse() -> ResponseReturnValue:
        project.refresh()
        if (build := project.build) is None:
            return plain_page("Mend these, and this page will follow.", project=project)
        localized, shown = build.localized(project.language), request.args.get("show")
        kind, found = _listing(build, localized)
        selected = next(
            (each for each in build.ruleset.wholes() if each.path == shown), found[0] if found else None
        )
        return page(
            "workshop.html",
            build,
            project.language,
            project=project,
            kind=kind,
            kinds=headings(build, localized),
            has_own=bool(_own(build)),
            tiles=[localized.tile(each) for each in found[:_MOST_SHOWN]],
            found=len(found),
            card=selected and card_of(build, localized, selected),
            files=_files(build),
            papers=PAPERS,
        )

    @routes.post("/choose")
    @alone
    def choose() -> ResponseReturnValue:
        project.language = request.form.get("language", project.language)
        if set(names := request.form.getlist("pack")) != set(project.chosen):
            project.choose(names)
        return redirect(url_for(".browse", **request.args.to_dict()), 303)  # type: ignore[arg-type]

    @routes.get("/changes")
    def changes() -> ResponseReturnValue:
        """Answers as soon as there is a version after the one seen."""
        seen = request.args.get("seen", type=int)
        with LOCK:
            project.refresh()
            if project.version == seen:
                project.review()
            folders = project.folders()
        if project.version == seen:
            for is_change in stirrings(folders, _PATIENCE):
                with LOCK:
                    project.refresh(shipped_too=is_change)
                if project.version != seen:
                    break
        with LOCK:
            if project.version == seen:
                project.refresh(shipped_too=True)
            return {"version": project.version}

    @routes.post("/scratch")
    @alone
    def scratch() -> ResponseReturnValue:
        problems, last_good = Problems(), project.build or abort(409)
        build, id = with_scratch(last_good, request.form["text"], problems) or (last_good, "")
        localized, components = build.localized(project.language), by_packs(build, {id})
        own = (word for word in build.ruleset.words if id in word.entry.authors)
        return page(
            "scratch.html",
            build,
            project.language,
            problems=problems,
            cards=[card_of(build, localized, each) for each in components[:_MOST_IN_SCRATCH]],
            words={
                w.path: {each: build.localized(each).writer.word(w) for each in build.languages} for w in own
            },
        )

    @routes.get("/files/<name>")
    @alone
    def download(name: str) -> ResponseReturnValue:
        project.refresh()
        build, paper = project.build or abort(404), request.args.get("paper", Printing.paper)
        if name not in _files(build) or paper not in PAPERS:
            abort(404)
        localized = build.localized(project.language)
        content = documents(localized.composer, Printing(paper), Problems())[name]()
        return send_file(BytesIO(content), as_attachment=True, download_name=f"{localized.language}-{name}")

    return routes


def _listing(build: Build, localized: Localized) -> tuple[str, list[Component]]:
    """The kind that is shown, if it is one, and its components. At first, those of the author's own packs."""
    if query := request.args.get("q", "").strip():
        return "", matching(build, localized, query)
    if (section := request.args.get("kind", "")) not in build.ruleset.kinds:
        if own := _own(build):
            return "", own
        kinds = [each.kind for each in build.ruleset.wholes()]
        section = max(kinds, key=lambda kind: kind.layout.size is not None).section
    return section, [each for each in build.ruleset.wholes() if each.kind.section == section]


def _own(build: Build) -> list[Component]:
    return by_packs(build, {pack.id for pack in build.packs if not pack.is_shipped})


def _files(build: Build) -> list[str]:
    aids = (plan.document for plan in build.ruleset.aids)
    parts = (part for whole in build.ruleset.wholes() for part in parts_of(whole))
    boards = ["board"] if any(part.kind.layout.at for part in parts) else []
    return [f"{name}.pdf" for name in dict.fromkeys(["reference", AIDS, *aids, "tiles", *boards])]
