import io
import pickle

from support import EVERYTHING, ORCHARD, compiled, on_orchard

from nucleum.backends.python import generate
from nucleum.backends.python.listing import for_running
from nucleum.backends.text import Writer
from nucleum.model import types


class Census(pickle.Pickler):
    """Notes the module of every object that a value holds, at any depth."""

    def __init__(self, value):
        super().__init__(io.BytesIO())
        self.modules = set()
        self.dump(value)

    def reducer_override(self, value):
        self.modules.add(type(value).__module__)
        return NotImplemented


def test_a_rule_set_holds_nothing_of_the_front_end():
    modules = Census(compiled(*EVERYTHING)).modules
    assert "nucleum.model.documents" in modules
    assert [name for name in modules if name.startswith(("nucleum.front", "yaml", "lark"))] == []


def test_a_pickled_rule_set_reads_and_compiles_the_same():
    ruleset = compiled(ORCHARD)
    copy = pickle.loads(pickle.dumps(ruleset))
    assert copy.outline.score.type is types.NUMBER
    assert Writer(copy, "en").entries() == Writer(ruleset, "en").entries()
    assert for_running(generate(copy).module, "") == for_running(generate(ruleset).module, "")


def test_each_field_keeps_its_own_place_and_source():
    ruleset = compiled(on_orchard("source: stand-in\npatch: {fruits.apple.weight: 7}"))
    apple = next(each for each in ruleset.components() if each.id == "apple")
    weight = apple.written["weight"]
    assert weight.span.file.text[weight.span.start : weight.span.end] == "7"
    assert (weight.origin.pack, weight.is_stand_in) == ("variant", True)
    assert (apple.provenance.origin.pack, apple.provenance.is_stand_in) == ("orchard", False)


def test_a_part_whose_id_ends_in_a_digit_still_has_its_own():
    body = """
        kinds:
          plots: {noun: plot, fields: {size: number = 1}}
          farms: {noun: farm, fields: {plots: parts of plot}}
        farms:
          named: {plots: {plot1: {size: 2}}}
          listed: {plots: [{size: 2}]}
          counted: {plots: 1}
    """
    plots = compiled(on_orchard(body)).kinds["plots"].components
    assert {plot.id: plot.has_own_id for plot in plots} == {
        "plot1": True,
        "listed.1": False,
        "counted.1": False,
    }
