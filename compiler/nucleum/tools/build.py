"""Running the back ends over a rule set."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from nucleum.backends.companion import companion_page
from nucleum.backends.editions import log_wording, wording
from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.boards import boards_of
from nucleum.backends.print.pages.formats import Printable, as_html, as_pdf, as_pngs
from nucleum.backends.print.pages.images import PIXELS_PER_MM, album_of
from nucleum.backends.print.pages.imposition import tile_sheets
from nucleum.backends.print.pages.tabletop import saved_object
from nucleum.backends.python import generate
from nucleum.backends.python.package import package_files
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset
from nucleum.tools.cores import cores
from nucleum.tools.examples import worked_examples


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    stand_ins: bool = True
    only: Sequence[str] = ()
    """The packs whose tiles and boards are wanted; empty for all."""
    backs: bool = True
    images_at: str = ""
    """The URL that the output folder will have, if pictures for playing online are wanted."""


Maker = Callable[[], bytes]


@dataclass(frozen=True)
class Typesetting:
    """A maker that only waits for Typst, so that many can run at once. Its document is composed already."""

    make: Maker

    def __call__(self) -> bytes:
        return self.make()


def documents(composer: Composer, printing: Printing, problems: Problems) -> dict[str, Maker]:
    """How to make each of one language's files, by name."""

    def pdf(document: Printable) -> Maker:
        return Typesetting(lambda: as_pdf(document, composer, printing.paper, problems))

    # Every example is played with stand-ins, so a book that withholds those has none.
    examples = (
        worked_examples(composer.ruleset, composer.writer.language, problems)
        if composer.lexicon.stand_ins
        else []
    )
    book = reference(composer, examples)
    aids = {f"{name}.pdf": pdf(each) for name, each in aid_documents(composer, book).items()}
    boards = boards_of(composer, printing.only)
    board = "map_board.pdf" if "board.pdf" in aids else "board.pdf"  # A pack's own document keeps its name.

    def draw_boards() -> bytes:
        return as_pdf(boards.sheets(printing.paper), composer, printing.paper, problems)

    return {
        "reference.pdf": pdf(book),
        **aids,
        **({board: Typesetting(draw_boards)} if boards.plans else {}),
        "tiles.pdf": pdf(tile_sheets(composer, printing.paper, printing.only, printing.backs)),
        "reference.html": lambda: as_html(book, composer).encode(),
        "text.json": lambda: _as_json(composer.writer.entries()),
        "companion.html": lambda: companion_page(composer).encode(),
    }


def images(composer: Composer, printing: Printing) -> Callable[[], dict[str, bytes]]:
    """How to make one language's pictures, by path. As with `Typesetting`, their text is composed already."""
    folder = f"{composer.writer.language}/images"
    album, boards = album_of(composer, printing.only), boards_of(composer, printing.only)

    def make() -> dict[str, bytes]:
        album.add_boards(boards)
        pngs = as_pngs(album.document(boards), composer, PIXELS_PER_MM)
        files = {f"{folder}/{path}": png for path, png in zip(album.pictures, pngs, strict=True)}
        address = f"{printing.images_at.rstrip('/')}/{folder}"
        return files | {f"{folder}/tabletop-simulator.json": _as_json(saved_object(album, address))}

    return make


def _as_json(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def build_files(
    ruleset: Ruleset,
    languages: Sequence[str],
    printing: Printing,
    problems: Problems,
    progress: Callable[[str], None] = lambda path: None,
) -> dict[str, bytes]:
    """By path within the output folder. `progress` hears of each as it is begun.

    This thread composes, since a writer is not to be shared, while Typst runs on every core.
    """
    program = generate(ruleset, for_bots=False)
    program.load()  # A figure that is worked out on import may be past a limit.
    traced = generate(ruleset, traced=True, for_bots=False)
    files, typeset, texts, log_texts, printers, albums = {}, {}, {}, {}, [], []
    typesetters = ThreadPoolExecutor(cores())
    try:
        for language in languages:
            # The game cannot do without its stand-ins, whatever the documents do.
            writer = Writer(ruleset, language)
            printer = writer if printing.stand_ins else Writer(ruleset, language, stand_ins=False)
            printers.append(printer)
            for name, make in documents(Composer(printer), printing, problems).items():
                path = f"{language}/{name}"
                progress(path)
                if isinstance(make, Typesetting):
                    typeset[path] = typesetters.submit(make)
                else:
                    files[path] = make()
            if printing.images_at:
                progress(f"{language}/images")
                albums.append(typesetters.submit(images(Composer(printer), printing)))
            texts[language] = wording(writer, program)
            log_texts[language] = log_wording(writer, traced)
        progress("nucleum_game")
        for path, text in package_files(program, traced, texts, log_texts).items():
            files[f"nucleum_game/{path}"] = text.encode()
        files |= {path: job.result() for path, job in typeset.items()}
        for album in albums:
            files |= album.result()
    finally:
        typesetters.shutdown(cancel_futures=True)
    for printer in printers:
        printer.catalogue.report_missing(problems)
    return files
