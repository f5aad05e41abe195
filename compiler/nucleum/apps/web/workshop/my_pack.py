"""An author's pack as a whole: starting it, its header, its scenarios, what it changes, and its zip."""

from io import BytesIO
from typing import Any

from flask import Blueprint, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.workshop.editing import SAVING
from nucleum.apps.web.workshop.editor import outcome_of
from nucleum.apps.web.workshop.stand_ins import of_the_box
from nucleum.apps.web.workshop.tab import Tab, refusal_text, this_tab
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import Pack, known_by_id, open_pack, path_of, shipped
from nucleum.model.provenance import CORE
from nucleum.pipeline import compile_unreviewed, scenario_rulesets
from nucleum.tools.authoring.amending import Amendment, is_correction, required_by
from nucleum.tools.authoring.bundles import pack_as_zip
from nucleum.tools.authoring.founding import CORRECTIONS, start_pack
from nucleum.tools.authoring.revision import Refused, is_editable
from nucleum.tools.diff import differences
from nucleum.tools.scenarios import run_scenarios


def add_routes(routes: Blueprint) -> None:
    routes.route("/pack/start", methods=["GET", "POST"])(start)
    routes.route("/pack", methods=["GET", "POST"])(my_pack)
    routes.get("/pack/scenarios")(scenarios)
    routes.get("/pack/diff")(diff)
    routes.get("/pack/zip")(download_pack)


def start() -> ResponseReturnValue:
    """Its address may tell which form to go on to."""
    tab = this_tab()
    then: dict[str, Any] = {name: request.args.get(name) for name in ("path", "new", "like", "owner")}
    onward = ".edit" if then["path"] or then["new"] else ".my_pack"
    starter, refusal = request.values.get("starter", ""), ""
    if request.method == "POST":
        try:
            folder = start_pack(tab.project.folder, request.form["name"], starter, _foundation(tab, starter))
        except Refused as refused:
            refusal = refusal_text(refused)
        else:
            tab.project.offer(folder)
            tab.project.choose([*tab.selection.names, str(folder)])
            return redirect(url_for(onward, pack=tab.project.chosen, into=folder.name, **then), 303)
    unchosen = (name for name in tab.project.offered if name not in (*known_by_id(), *tab.selection.names))
    # A form that is given the wrong sort of pack would only lead back here.
    fitting = (name for name in unchosen if onward != ".edit" or _corrects(name) == (starter == CORRECTIONS))
    page = tab.page(
        "start",
        earlier={name: url_for(onward, pack=[*tab.selection.names, name], **then) for name in fitting},
        refusal=refusal,
        starter=starter,
        starters=[] if onward == ".edit" else ["", *shipped("starters")],
        is_owners=starter == CORRECTIONS,
        folder=tab.project.folder.resolve(),
    )
    return page, 409 if refusal else 200


def _foundation(tab: Tab, starter: str) -> list[str]:
    """What a new pack requires: the game in hand, without the author's other packs.

    Corrections begin with the bare game, and come to require an expansion only when they correct it.
    """
    packs = [pack for pack in of_the_box(tab).build.packs if pack.id != CORE and not is_correction(pack)]
    if starter == CORRECTIONS:
        return [pack.id for pack in packs if pack.requires == [CORE]]
    needed = {id for pack in packs for id in pack.requires}
    return [pack.id for pack in packs if pack.id not in needed]


def _corrects(name: str) -> bool:
    pack = open_pack(path_of(name), Problems())
    return pack is not None and is_correction(pack)


def my_pack() -> ResponseReturnValue:
    tab, problems = this_tab(), Problems()
    if not _authored(tab):
        return redirect(url_for(".start"))
    if request.method == "POST":
        problems = _amend(tab)
        if not problems.errors:
            return redirect(url_for(".my_pack", into=_pack(tab).id, saved=_pack(tab).id), 303)
    pack, build = _pack(tab), tab.build
    others = (each.id for each in build.packs if pack.id not in required_by([each.id], build.packs))
    page = tab.page(
        "my_pack",
        pack=pack,
        packs=_authored(tab),
        name=pack.header.text("name"),
        is_editable=is_editable(pack) and tab.state.is_current,
        requirable=[id for id in dict.fromkeys([*shipped(), *others]) if id != CORE],
        removed=[each for each in build.ruleset.removed if each.changes[-1].origin.pack == pack.id],
        refused=problems,
    )
    return page, 422 if problems.errors else 200


def _amend(tab: Tab) -> Problems:
    """Of the header, only what differs from the form as it was shown is written."""
    with SAVING:
        build, pack, form = tab.current_build, _pack(tab), request.form
        amendment = Amendment(build.compilation, pack)
        if path := form.get("restore"):
            amendment.restore(path)
        else:
            name, requires = pack.header.text("name"), pack.requires[1:]
            if (form["seen_name"], form["seen_requires"].split()) != (name, requires):
                raise Refused("outdated", pack.header.span.file.path)
            known = {*shipped(), *(each.id for each in build.packs)}
            wanted = [id for id in form.getlist("requires") if id in known]
            amendment.describe(" ".join(form["name"].split()) or name, wanted)
        outcome = outcome_of(amendment, build)
        if not outcome.can_be_saved:
            return outcome.problems
        outcome.revision.write()
    return Problems()


def scenarios() -> ResponseReturnValue:
    tab, problems = this_tab(), Problems()
    build, pack, results = tab.build, _pack(tab), []
    if tab.state.problems.errors:
        problems = tab.state.problems
    else:
        for ruleset in scenario_rulesets(build.packs, [pack], build.ruleset, problems):
            results += [(each.entry.id, passed) for each, passed in run_scenarios(ruleset, problems)]
    return tab.page("scenarios", results=results, problems=problems)


def diff() -> ResponseReturnValue:
    """Packs that require it are left out of both games."""
    tab = this_tab()
    build, pack = tab.build, _pack(tab)
    others = [each for each in build.packs if pack.id not in required_by([each.id], build.packs)]
    after = build.compilation
    if len(others) + 1 < len(build.packs):
        company = [each for each in build.packs if each is pack or each in others]
        after = compile_unreviewed(company, Problems()) or after
    language = build.localized(tab.language).language
    text = differences(compile_unreviewed(others, Problems()), after, pack.id, language)
    return tab.page("diff", blocks=[block.splitlines() for block in text.split("\n\n")[1:]])


def download_pack() -> ResponseReturnValue:
    tab = this_tab()
    pack = _pack(tab)
    content = pack_as_zip(pack) or tab.stop("workshop.mend", 409)
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{pack.id}.zip")


def _authored(tab: Tab) -> list[Pack]:
    return [pack for pack in tab.build.packs if not pack.is_shipped]


def _pack(tab: Tab) -> Pack:
    packs = _authored(tab) or tab.stop("workshop.gone", 404)
    return next((pack for pack in packs if pack.id == request.args.get("into")), packs[-1])
