"""What a routine that waits at a decision may know of hidden things.

A reshuffle renames the things that waiting routines name. For that to leave no trace of the old ones, a
number or condition that was read off a thing's face is not kept: the thing is, and it is read again.
"""

from nucleum.analysis import Meaning
from nucleum.analysis.names import free_names
from nucleum.analysis.weaving import Routine
from nucleum.model import tree as t
from nucleum.model.types import Shape, Type
from nucleum_runtime.contract import Holding

_HOLDINGS: dict[Shape, Holding] = {Shape.THING: "thing", Shape.SET: "set", Shape.LIST: "list"}


def holding_of(type: Type) -> Holding:
    return _HOLDINGS.get(type.shape, "")


def worked_out_anew(live: list[t.Var], routine: Routine, meaning: Meaning) -> tuple[list[t.Var], list[t.Let]]:
    """The names to keep across a wait, and the `let`s that then give the others again, in order."""
    kept: dict[t.Var, None] = {}
    lets: dict[t.Let, None] = {}

    def is_read_off_a_thing(var: t.Var) -> bool:
        let = routine.lets.get(var)
        if not let or not meaning.effects(let.value).is_fixed:
            return False
        return any(holding_of(each.type) or is_read_off_a_thing(each) for each in free_names(let.value))

    def need(var: t.Var) -> None:
        if not is_read_off_a_thing(var):
            kept[var] = None
        elif (let := routine.lets[var]) not in lets:
            for source in free_names(let.value):
                need(source)
            lets[let] = None

    for var in live:
        need(var)
    return list(kept), list(lets)
