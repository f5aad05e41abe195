"""The final score, as a table."""

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized
from nucleum_runtime.game import Game


def score_rows(game: Game, writer: Writer) -> list[list[str]]:
    """Each category in which anyone has scored, then the total; a column for each seat."""
    breakdown, kinds = game.breakdown(), writer.ruleset.outline.categories.type.kinds
    categories = [c for c in writer.ruleset.components() if c.kind in kinds and c.id in breakdown[0]]
    rows = [
        [
            capitalized(writer.lexicon.name(category)),
            *(str(points.get(category.id, 0)) for points in breakdown),
        ]
        for category in categories
        if any(points.get(category.id) for points in breakdown)
    ]
    return [*rows, [writer.grammar.say("play.total"), *map(str, game.scores())]]
