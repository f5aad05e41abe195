"""The tables that have a column for each seat, or for each number of seats."""

from nucleum.analysis.constants import for_everyone
from nucleum.backends.pictures.elements import Item
from nucleum.backends.print.document import Column, Row, Section, Table
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, numeral
from nucleum.model import words
from nucleum.model.documents import PLAYER_COUNTS, SCORE_SHEET


def player_counts(writer: Writer) -> list[Section]:
    """Every setting and value that differs with the number of seats."""
    outline, rows = writer.ruleset.outline, []
    counts = range(max(2, outline.fewest_players), outline.most_players + 1)
    for word in writer.ruleset.words:
        if isinstance(word, words.Setting | words.Value) and not word.params:
            found = [number for seats in counts if (number := for_everyone(word, seats)) is not None]
            if len(found) == len(counts) and len(set(found)) > 1:
                cells = (writer.lexicon.marked(numeral(n), word.definition) for n in found)
                rows.append(Row([Item(writer.heading(word)), *map(Item, cells)]))
    player = writer.grammar.noun("player")
    headings = ["", *(writer.grammar.counted(seats, player).inflect(NOMINATIVE, False) for seats in counts)]
    table = Table(list(map(Column, headings)), rows)
    return [Section(writer.grammar.say("player_counts"), [table], PLAYER_COUNTS)] if rows else []


def score_sheet(writer: Writer) -> list[Section]:
    ruleset = writer.ruleset
    seats = ruleset.players.components[: ruleset.outline.most_players]
    categories = [each for each in ruleset.components() if each.kind in ruleset.outline.categories.type.kinds]
    names = [
        *(capitalized(writer.lexicon.name(each)) for each in categories),
        writer.grammar.say("play.total"),
    ]
    columns = [Column(""), *(Column(writer.names.alone(seat), prose=True) for seat in seats)]
    rows = [Row([Item(name), *(Item("") for _ in seats)]) for name in names]
    return [Section("", [Table(columns, rows, "form")], SCORE_SHEET)]
