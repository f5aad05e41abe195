import pytest
from support import assert_one_error, on_orchard

CRATES = on_orchard(
    """
    kinds:
      crates: {noun: crate, fields: {size: number}}
    crates: {small: {size: 1}}
    add:
      kinds.players.state.debt: number
      procedures.harvest.steps.weigh: let load = sum(crate, it.size) + me.debt
      procedures.harvest.steps.paid: gain load coin
    """,
    id="crates",
)


@pytest.mark.parametrize(
    "body",
    [
        "kinds: {«crates»: {noun: case, fields: {wood: flag}}}\ncrates: {oak: {wood: true}}",
        "add:\n  kinds.players.state.«debt»: flag\n  procedures.harvest.steps.owe: set me.debt to true",
        "add:\n  procedures.harvest.steps.«weigh»: let n = 1\n  procedures.harvest.steps.use: gain n coin",
    ],
)
def test_one_clash_is_one_error_with_both_places(body):
    assert_one_error(on_orchard(body), "E0501", "crates already has", "also defined here", company=[CRATES])


def test_a_printed_field_clashes_with_state_too():
    mine = on_orchard("add:\n  kinds.players.fields.«debt»: number = 1", requires="crates")
    assert_one_error(mine, "E0501", "first defined here", company=[CRATES, on_orchard("", id="other")])
