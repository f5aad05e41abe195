"""One name claimed twice. That is one error with both places; what follows from it is not reported."""

from nucleum.diagnostics import Problems
from nucleum.front.merge.merged import Merged
from nucleum.model.provenance import Provenance


def report_clash(
    path: str, first: Provenance, second: Provenance, merged: Merged, problems: Problems
) -> None:
    """`second` has lost. The error stands in a user's own pack, if one of the two is."""
    name = path.rpartition(".")[2]
    is_known = first.origin.pack in second.origin.sees
    if is_known:
        hint = f'choose another name, or change that one with "patch: {path}{".…" * (path.count(".") == 1)}"'
        message = f'{first.origin.pack} already has "{name}"'
        problems.error("E0501", message, second.span, hint, (first.span, "first defined here"))
    else:
        shipped = {pack.id for pack in merged.packs if pack.is_shipped}
        theirs, mine = (second, first) if second.origin.pack in shipped else (first, second)
        message = f'{theirs.origin.pack} already has "{name}", in {path.rpartition(".")[0]}'
        hint = "choose another name, or leave one of the two packs out"
        problems.error("E0501", message, mine.span, hint, (theirs.span, "also defined here"))
    merged.is_ambiguous |= not is_known or path.startswith("kinds.")


def find_clashing_fields(merged: Merged, problems: Problems) -> None:
    """A kind's printed fields and its state share their names."""
    for kind in merged.entries("kinds"):
        printed = {
            name: Provenance(span, text.origin) for name, span, text in kind.body.named_scalars("fields")
        }
        for name, span, text in kind.body.named_scalars("state"):
            if name in printed and printed[name].origin.pack != text.origin.pack:
                both = printed[name], Provenance(span, text.origin)
                first, second = sorted(both, key=lambda claim: len(claim.origin.sees))
                key = "fields" if first is printed[name] else "state"
                report_clash(f"{kind.path}.{key}.{name}", first, second, merged, problems)
