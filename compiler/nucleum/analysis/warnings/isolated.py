"""Places on a map that no link reaches."""

from nucleum.diagnostics import Problems
from nucleum.model import Ruleset
from nucleum.model.layouts import follow, named_in


def find_isolated(ruleset: Ruleset, problems: Problems) -> None:
    for whole in ruleset.wholes():
        parts = [part for listed in whole.parts.values() for part in listed]
        joined = {end for part in parts for end in named_in(part.values.get("joins"))}
        for part in (part for part in parts if part.kind.layout.at):
            if (node := follow(part, part.kind.layout.at[0])[0]) not in joined:
                message = f"on {whole.id}, nothing joins {node.id} to another {node.kind.noun}"
                problems.warn("E1104", message, part.provenance.span, 'name it in the "joins" of a link')
