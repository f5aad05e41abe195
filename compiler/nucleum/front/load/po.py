"""A gettext PO file, read as the catalogue that it stands for.

Each entry's context is `PACK/KEY`, and it becomes `with: {PACK: {text: {LANGUAGE: {KEY: …}}}}`. A line
that needs two packs has `ONE+OTHER/KEY`.
"""

import io
import re
from pathlib import PurePosixPath

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from nucleum.diagnostics import Problems, SourceFile, Span
from nucleum.front.load.lines import language_code
from nucleum.front.load.nodes import UNSTAMPED, Mapping, Node, Scalar, Sequence

BETWEEN_FORMS = "|"
_MSGSTR = re.compile(r'^msgstr\s+(".*"(?:\s*\n\s*".*")*)', re.MULTILINE)


def context_for(pack: str, key: str) -> str:
    return f"{pack}/{key}"


def parsed(file: SourceFile, problems: Problems) -> Catalog | None:
    try:
        return read_po(io.StringIO(file.text), abort_invalid=True)
    except PoFileError as error:
        hint = 'each text is in "quotes", and a quote inside one is written \\"'
        problems.error("E0102", "this line of a PO file cannot be read", _line(file, error.lineno + 1), hint)
    except (ValueError, LookupError, UnknownLocaleError) as error:
        problems.error("E0102", f"this PO file cannot be read: {error}", Span(file, 0, 0))
    return None


def read_po_file(file: SourceFile, problems: Problems) -> Mapping | None:
    catalog, start = parsed(file, problems), Span(file, 0, 0)
    if catalog is None:
        return None
    language = language_code(catalog.locale_identifier or PurePosixPath(file.label).stem)
    if language is None:
        hint = 'set it in your editor, or name the file after it, as in "de.po"'
        problems.error("E0602", "this PO file does not say which language it is in", start, hint)
        return None
    packs: dict[str, dict[str, Node]] = {}
    for message in catalog:
        if not (message.id and message.string) or message.fuzzy:
            continue
        pack, _, key = (message.context or "").partition("/")
        if key:
            packs.setdefault(pack, {})[key] = _entry(message, key, file)
        else:
            hint = 'start from a file that "nucleum translate" has written'
            problems.warn(
                "E0603", "this has no key as its context, so it is not used", _id(message, file), hint
            )
    root = _mapping({}, start)
    for company, lines in packs.items():
        block = root
        for pack in company.split("+"):
            block = _inner(_inner(block, "with"), pack)
        _put(_inner(block, "text"), language, _mapping(lines, start))
    return root


def as_a_pack(root: Mapping, format: int, usual: str) -> Mapping:
    """A PO file named on its own is a pack, called after it. It requires the `usual` pack if it can."""
    file, start = root.span.file, root.span
    stem = "-".join(re.findall(r"[^\W_]+", PurePosixPath(file.label).stem.lower()))
    id = file.label.partition("/")[0] if "/" in file.label else f"{stem}-po"
    header = {"format": str(format), "id": id, "name": stem or id, "supporting": "true"}
    if usual in root.mapping("with"):
        header["requires"] = usual
    return _mapping(
        {**{key: Scalar(text, start, UNSTAMPED) for key, text in header.items()}, **root.items}, start
    )


def _entry(message: Message, key: str, file: SourceFile) -> Node:
    """A line of grammar translates nothing, so its `msgid` is only a label."""
    english_at = _id(message, file)
    found = _MSGSTR.search(file.text, english_at.start)
    at = Span(file, *found.span(1)) if found else english_at
    is_grammar = key.startswith("grammar.") or key.endswith(".gender")
    has_forms = is_grammar or key.endswith((".one", ".many")) or BETWEEN_FORMS in message.id
    translation = _value(str(message.string), at, has_forms)
    if is_grammar:
        return translation
    return _mapping(
        {"english": _value(str(message.id), english_at, has_forms), "translation": translation}, at
    )


def _value(text: str, at: Span, has_forms: bool) -> Node:
    if not (has_forms and BETWEEN_FORMS in text):
        return Scalar(text, at, UNSTAMPED)
    return Sequence(
        [Scalar(form.strip(), at, UNSTAMPED) for form in text.split(BETWEEN_FORMS)], at, UNSTAMPED
    )


def _mapping(items: dict[str, Node], at: Span) -> Mapping:
    return Mapping(items, {key: node.span for key, node in items.items()}, at, UNSTAMPED)


def _inner(outer: Mapping, key: str) -> Mapping:
    """The mapping under that key, made if need be."""
    inner = outer.items.get(key)
    if not isinstance(inner, Mapping):
        _put(outer, key, inner := _mapping({}, outer.span))
    return inner


def _put(outer: Mapping, key: str, node: Node) -> None:
    outer.items[key], outer.keys[key] = node, node.span


def _id(message: Message, file: SourceFile) -> Span:
    return _line(file, message.lineno or 1)


def _line(file: SourceFile, number: int) -> Span:
    start = file.line_starts[min(number, len(file.line_starts)) - 1]
    end = file.text.find("\n", start)
    return Span(file, start, len(file.text) if end < 0 else end)
