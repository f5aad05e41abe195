"""Places on a map that no link reaches."""

from nucleum.backends.pictures.layouts import follow, layouts_of, named_in
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset


def find_isolated(ruleset: Ruleset, problems: Problems) -> None:
    layouts = layouts_of(ruleset)
    for whole in ruleset.wholes():
        parts = [part for listed in whole.parts.values() for part in listed]
        joined = {end for part in parts for end in named_in(part.values.get("joins"))}
        for part in (part for part in parts if layouts[part.kind].at):
            if (node := follow(part, layouts[part.kind].at[0])[0]) not in joined:
                message = f"on {whole.id}, nothing joins {node.id} to another {node.kind.noun}"
                problems.warn("E1104", message, part.node.span, 'name it in the "joins" of a link')
