"""Checking the shape of packs against the JSON Schemas. Entries are checked after merging."""

from nucleum.diagnostics import Problems, did_you_mean, one_of
from nucleum.front.load.elsewhere import shipped_owner
from nucleum.front.load.nodes import Mapping
from nucleum.front.load.packs import HEADER, Pack, known_by_id
from nucleum.front.merge.first_release import LATER_SECTIONS
from nucleum.front.merge.merged import Merged, WrittenEntry
from nucleum.front.validate.faults import conform
from nucleum.front.validate.schemas import CORE_SECTIONS, Validator, core_validator, kind_validator


def validate_files(packs: list[Pack], problems: Problems, only: list[Pack] | None = None) -> None:
    known = {*known_by_id(), *(pack.id for pack in packs)}
    for pack in packs if only is None else only:
        conform(pack.header, core_validator("header"), "a pack", pack.header.keys["id"], problems)
        for file in pack.files:
            _validate_block(file, file is pack.header, known, problems)


def _validate_block(block: Mapping, has_header: bool, packs: set[str], problems: Problems) -> None:
    for key in HEADER:
        if not has_header and key in block.items:
            del block.items[key]
            problems.error("E0111", f'"{key}" belongs at the top of pack.yaml alone', block.keys[key])
    conform(block, core_validator("file"), "a pack", block.span, problems)
    company = block.items.get("with")
    for other, inner in block.mapping("with").items():
        if isinstance(company, Mapping) and other not in packs and (hint := did_you_mean(other, packs)):
            message = f'no pack here is called "{other}", so this block does nothing'
            problems.warn("E0107", message, company.keys[other], hint)
        if isinstance(inner, Mapping):
            _validate_block(inner, False, packs, problems)


def validate_entries(merged: Merged, problems: Problems) -> None:
    ceded = [section for section in LATER_SECTIONS if merged.called("kinds", section)]
    core = [section for section in CORE_SECTIONS if section not in ceded]
    for section in core:
        for entry in merged.entries(section):
            _validate_entry(entry, core_validator(section), problems)
    for entry in merged.entries("kinds"):
        _inherit(entry, merged, problems)
    validators = {kind: kind_validator(kind, merged) for kind in merged.entries("kinds") if kind.sound}
    for section in [section for section in merged.sections if section not in core]:
        for entry in list(merged.entries(section)):
            if kind := merged.find("kinds", section, entry.origin.sees):
                _validate_entry(entry, validators.get(kind), problems)
            else:
                merged.drop(entry)
                _report_section(entry, merged, problems)


def _inherit(kind: WrittenEntry, merged: Merged, problems: Problems) -> None:
    """A `kind_of` another has that one's fields and state too."""
    written = kind.body.scalar("kind_of")
    if written is None:
        return
    parent = merged.find("kinds", written.text, written.origin.sees)
    if parent is None or "kind_of" in parent.body.items:
        roots = [each.id for each in merged.entries("kinds") if "kind_of" not in each.body.items]
        message = f'"{written.text}" is no kind that another can be a kind of'
        problems.error("E0202", message, written.span, one_of(written.text, roots))
        kind.sound = False
        return
    for key in ("fields", "state"):
        both = [node for each in (parent, kind) if isinstance(node := each.body.items.get(key), Mapping)]
        if both:
            items, keys = both[0].items | both[-1].items, both[0].keys | both[-1].keys
            kind.body.put(key, kind.span, Mapping(items, keys, both[-1].span, both[-1].origin))


def _validate_entry(entry: WrittenEntry, validator: Validator | None, problems: Problems) -> None:
    """A faulty kind has no validator."""
    if validator is None:
        entry.sound = False
    elif "" in entry.body.items:
        hint = 'write its fields below it, indented, as "field: value"'
        problems.error("E0112", f"{entry.id} needs fields, and this is one value", entry.body.span, hint)
        entry.body.items.clear()
        entry.sound = False
    else:
        entry.sound = conform(entry.body, validator, entry.id, entry.span, problems)


def _report_section(entry: WrittenEntry, merged: Merged, problems: Problems) -> None:
    kinds = merged.entries("kinds")
    declared = next((kind.origin.pack for kind in kinds if kind.id == entry.section), None)
    if owner := declared or shipped_owner(entry.section, entry.origin.sees):
        hint = f'it comes from the pack {owner}: add that to "requires"'
    else:
        known = [*CORE_SECTIONS, *HEADER, "patch", "add", "remove", "with", "text", *(k.id for k in kinds)]
        hint = one_of(entry.section, known)
    if merged.whole:
        problems.error("E0113", f'no section is called "{entry.section}"', entry.section_span, hint)
