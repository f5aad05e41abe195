"""The documents of a build. They are made with a writer of their own, so no other page waits for them."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from flask import Blueprint, abort, request, send_file
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import Build
from nucleum.apps.web.workshop.tab import Tab, this_tab
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.pages.imposition import PAPERS
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.tools.authoring.amending import is_correction
from nucleum.tools.authoring.bundles import zipped
from nucleum.tools.build import Printing, documents

EVERYTHING = "everything.zip"


@dataclass(frozen=True)
class Order:
    build: Build
    language: str
    printing: Printing


def add_routes(routes: Blueprint) -> None:
    routes.get("/print")(print_page)
    routes.get("/print/documents")(document_list)
    routes.get("/print/warnings/<name>")(warnings)
    routes.get("/files/<name>")(download)


def print_page() -> ResponseReturnValue:
    tab = this_tab()
    return tab.page("print", papers=PAPERS, printing=_order(tab).printing, has_own=bool(_own(tab.build)))


def document_list() -> ResponseReturnValue:
    tab = this_tab()
    return tab.page("documents", names=[*_names(_order(tab)), EVERYTHING])


def warnings(name: str) -> ResponseReturnValue:
    """Makes the document, which a download then finds ready."""
    tab = this_tab()
    return tab.page("warnings", problems=_made(_order(tab), name)[1])


def download(name: str) -> ResponseReturnValue:
    order = _order(this_tab())
    content, _ = _made(order, name)
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{order.language}-{name}")


def _own(build: Build) -> tuple[str, ...]:
    """An owner has the corrected tiles in the box already, so those count only if there are no others."""
    packs = [pack for pack in build.packs if not pack.is_shipped]
    variants = [pack for pack in packs if not is_correction(pack)]
    return tuple(pack.id for pack in variants or packs)


def _order(tab: Tab) -> Order:
    build, paper = tab.build, request.args.get("paper", Printing.paper)
    if paper not in PAPERS:
        abort(404)
    printing = Printing(paper, only=_own(build) if request.args.get("mine") else ())
    return Order(build, build.localized(tab.language).language, printing)


@lru_cache(maxsize=2)
def _names(order: Order) -> list[str]:
    return list(documents(Composer(Writer(order.build.ruleset, order.language)), order.printing, Problems()))


@lru_cache(maxsize=4)
def _made(order: Order, name: str) -> tuple[bytes, Problems]:
    writer, problems = Writer(order.build.ruleset, order.language), Problems()
    makers = documents(Composer(writer), order.printing, problems)
    if name == EVERYTHING:
        content = zipped({each: make() for each, make in makers.items()})
    else:
        content = makers[name]() if name in makers else abort(404)
    writer.catalogue.report_missing(problems)
    return content, problems
