"""Numbering a document's sections and pointing to them, once all of them are there."""

from collections.abc import Iterable, Iterator

from nucleum.backends.pictures.elements import Item, Pointer
from nucleum.backends.print.document import Chapter, Items, Section

_MOST_POINTERS = 3
"""A step that could lead to more places than this is too general to point anywhere."""


def items_in(section: Section) -> Iterator[Item]:
    """Those of its lists, at every depth."""

    def within(items: list[Item]) -> Iterator[Item]:
        for item in items:
            yield item
            yield from within(item.inner)

    for block in section.blocks:
        if isinstance(block, Items):
            yield from within(block.items)


def rankings_in(section: Section) -> set[str]:
    """The ids of the lists of preferences inside its steps."""
    return {item.id for item in items_in(section) if item.is_ranking}


def number_sections(chapters: list[Chapter]) -> None:
    """And leaves each id to the first thing that has it, since it is an anchor."""
    taken: set[str] = set()
    for number, chapter in enumerate(chapters, 1):
        titled = (section for section in chapter.sections if section.title)
        for within, section in enumerate(titled, 1):
            section.number = f"{number}.{within}"
    sections = [section for chapter in chapters for section in chapter.sections]
    holders: list[Section | Item] = [*sections, *(item for each in sections for item in items_in(each))]
    for holder in holders:
        if holder.id in taken:
            holder.id = ""
        taken.add(holder.id)


def pointers_to(chapters: list[Chapter]) -> dict[str, Pointer]:
    """By id, each chapter and each section with a heading."""
    found = {each.id: Pointer(each.id, each.title, str(number)) for number, each in enumerate(chapters, 1)}
    sections = (
        section for chapter in chapters for section in chapter.sections if section.id and section.title
    )
    return found | {section.id: Pointer(section.id, section.title, section.number) for section in sections}


def resolve_pointers(sections: Iterable[Section], targets: dict[str, Pointer]) -> None:
    """Those that lead to none of the targets are dropped."""
    for item in (item for section in sections for item in items_in(section)):
        item.see = [targets[pointer.id] for pointer in item.see if pointer.id in targets]
        if len(item.see) > _MOST_POINTERS:
            item.see = []
