"""Finding the packs that a game was played under, from a save that names them and does not carry them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import (
    Pack,
    from_sources,
    known_by_id,
    names_of,
    open_pack,
    path_of,
    sources_of,
)
from nucleum.front.load.releases import Source, released_packs, versions
from nucleum.front.merge import merge
from nucleum.front.merge.fingerprint import fingerprint, first_fingerprint
from nucleum.front.merge.merged import Merged
from nucleum.front.validate import validate_entries, validate_files
from nucleum.model.provenance import CORE


@dataclass
class Found:
    named: list[str]
    """What names the same packs as they are today."""
    sources: list[Source]


def packs_with(wanted: str, ids: Sequence[str], names: Sequence[str], problems: Problems) -> Found | None:
    """The packs of those `ids` that have the `wanted` fingerprint: today's, or else some release's.

    The `names` lead to the player's own packs, which are taken as they are now.
    """
    own = _own_packs(names, problems)
    if problems.errors:
        return None
    own_sources = {pack.id: source for pack, source in zip(own, sources_of(own), strict=True)}
    strangers = set(ids) - own_sources.keys()
    for ours in _each_release(ids):
        strangers -= ours.keys()
        at_hand = ours | own_sources
        # A pack that is not at hand may be a translation, without which the rules are the same.
        sources = [at_hand[id] for id in ids if id in at_hand]
        merged = _merged(sources)
        if merged and wanted in (fingerprint(merged), first_fingerprint(merged)):
            shipped_ids = [id for id in ids if id in ours and id not in own_sources and id != CORE]
            return Found([*shipped_ids, *names_of([pack for pack in own if pack.id in ids])], sources)
    _report_none([id for id in ids if id in strangers], [id for id in ids if id in own_sources], problems)
    return None


def released_fingerprints(packs: list[Pack]) -> list[str]:
    """What earlier releases called these same rules, though names or print have changed since."""
    todays = _merged([*map(_without_text, sources_of(packs))])
    return [
        first_fingerprint(merged)
        for merged in as_released(packs)
        if todays and fingerprint(merged) == fingerprint(todays)
    ]


def as_released(packs: list[Pack]) -> Iterator[Merged]:
    """These packs under each release that they fit, newest first. A player's own are taken as they are."""
    ours = known_by_id().values()
    for version in versions():
        kept = released_packs(version)
        sources = [
            _without_text(kept.get(pack.id, source) if pack.path in ours else source)
            for pack, source in zip(packs, sources_of(packs), strict=True)
        ]
        if merged := _merged(sources):
            yield merged


def with_todays_phrases(sources: list[Source]) -> list[Source]:
    """Older packs lack some text that today's program needs.

    The core pack's text and icons are the program's own, so it gets today's. A pack as it was shipped before
    packs had a folder `text/log` gets today's, without which its log would tell of all its bookkeeping.
    """
    refreshed = []
    for source in sources:
        id = _id_of(source)
        if id == CORE:
            source = source | _todays_files(id, _looks_of(id))
        elif id in known_by_id() and _was_shipped_with_no_log(source):
            source = source | _todays_files(id, (f"{id}/text/log/",))
        refreshed.append(source)
    return refreshed


def _was_shipped_with_no_log(source: Source) -> bool:
    id = _id_of(source)
    rest = {label: text for label, text in source.items() if not label.startswith(f"{id}/text/log/")}
    return any(released_packs(version).get(id) == rest for version in versions())


def _todays_files(id: str, folders: tuple[str, ...]) -> Source:
    pack = open_pack(known_by_id()[id], Problems())
    assert pack
    return {label: text for label, text in sources_of([pack])[0].items() if label.startswith(folders)}


def _id_of(source: Source) -> str:
    return next(iter(source)).partition("/")[0]


def _looks_of(id: str) -> tuple[str, ...]:
    return f"{id}/text/", f"{id}/icons/"


def _without_text(source: Source) -> Source:
    """Of the files that only shipped packs are known to keep apart; a player's own are read whole."""
    id = _id_of(source)
    if id not in known_by_id():
        return source
    return {label: text for label, text in source.items() if not label.startswith(_looks_of(id))}


def _own_packs(names: Sequence[str], problems: Problems) -> list[Pack]:
    packs = []
    for name in names:
        path = path_of(name)
        if not path.exists():
            problems.error("E0101", f'no pack or file is called "{name}"', None)
        elif path not in known_by_id().values() and (pack := open_pack(path, problems)):
            pack.named = True
            packs.append(pack)
    return packs


def _each_release(ids: Sequence[str]) -> Iterator[dict[str, Source]]:
    """The shipped packs by id: today's first, and then each release's, newest first."""
    opened = [open_pack(path, Problems()) for id, path in known_by_id().items() if id in ids]
    todays = [pack for pack in opened if pack]
    yield {pack.id: source for pack, source in zip(todays, sources_of(todays), strict=True)}
    yield from map(released_packs, versions())


def _merged(sources: list[Source]) -> Merged | None:
    problems = Problems()
    packs = from_sources(sources, problems)
    validate_files(packs, problems)
    if problems.errors or not packs:
        return None
    merged = merge(packs, problems)
    validate_entries(merged, problems)
    return None if problems.errors else merged


def _report_none(missing: list[str], own: list[str], problems: Problems) -> None:
    if missing:
        message = f"this game was played with {', '.join(missing)}, which the save names and does not carry"
        hint = "name the folder or file of each in the same command"
    elif own:
        message = (
            f"this game was played with {', '.join(own)} as it was then, and its rules have changed since"
        )
        hint = 'name a copy from that time, or replay it under today\'s rules with "play --current-packs"'
    else:
        message = "this game was played under rules that are neither today's nor those of an earlier release"
        hint = 'upgrade Nucleum Rules, or replay it under today\'s rules with "play --current-packs"'
    problems.error("E1003", message, None, hint)
