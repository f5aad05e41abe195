"""A fit as plain data, and as the text of a pack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from nucleum.front.load.packs import FORMAT
from nucleum.model.study import Fit
from nucleum.tools.authoring.spelling import entry_lines, inline


@dataclass
class Weights:
    """See `model.study.Fit`. Terms are known by their text."""

    terms: dict[str, Sequence[float]]
    clock: dict[str, Sequence[float]] = field(default_factory=dict)
    patience: int = 0

    @classmethod
    def of(cls, fit: Fit) -> "Weights":
        terms: dict[str, Sequence[float]] = {term.key: term.weights for term in fit.terms}
        return cls(terms, {term.key: term.weights for term in fit.clock}, fit.patience)


def header(id: str, name: str, requires: Sequence[str]) -> str:
    lines = [f"format: {FORMAT}"]
    for key, value in {"id": id, "name": name, "requires": list(requires)}.items():
        lines += entry_lines(key, value)
    return "\n".join(lines) + "\n"


def bot_text(name: str, effort: int, until: str | None, weights: Weights | None) -> str:
    """An entry of the section `bots`."""
    lines = [f"  {name}:", f"    effort: {effort}"]
    if until:
        lines.append(f"    until: {until}")
    if weights:
        lines.append(f"    patience: {weights.patience}")
        lines.append(
            "    # Points for each one, from the start of a game to its end. The weightiest is first."
        )
        lines += _table("weights", weights.terms)
        if weights.clock:
            lines.append(
                "    # How late it is, from 0 to 1: for each one that I have, and that my rivals have."
            )
            lines += _table("clock", weights.clock)
    return "\n".join(lines) + "\n"


def _table(key: str, rows: Mapping[str, Sequence[float]]) -> Iterator[str]:
    yield f"    {key}:" if rows else f"    {key}: {{}}"
    for term, weights in rows.items():
        yield f"      {inline(term)}: [{', '.join(map(_figure, weights))}]"


def _figure(number: float) -> str:
    """To three significant digits, with no exponent."""
    rounded = float(f"{number:.3g}")
    text = f"{rounded:.5f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text
