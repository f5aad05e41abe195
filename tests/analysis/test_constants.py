import pytest
from support import compiled, on_orchard, pack

from nucleum.analysis.constants import figure, for_everyone


def amount_in(ruleset):
    return ruleset.kinds["fruits"].components[0].values["taste"].statements[0].amounts[0].number


@pytest.mark.parametrize(
    ("active", "hat", "expected"),
    [
        ("hat", "{modifies: {toll: 4}}", 1 + 2 + 4),
        ("hat", "{modifies: {toll: -9}}", 1 + 1),
        ("hat where it.worn", "{modifies: {toll: 4}}", 1 + 2),
        ("hat where it.worn", "{worn: true, modifies: {toll: 4}}", 1 + 2 + 4),
        ("hat where me.position <= players", "{modifies: {toll: 4}}", 1 + 2 + 4),
        ("hat where me is ann", "{modifies: {toll: 4}}", None),
        ("hat in basket", "{modifies: {toll: 4}}", None),
        ("hat", "{copies: 2, modifies: {toll: 4}}", None),
    ],
)
def test_a_figure_counts_floors_and_just_the_modifiers_that_always_work(active, hat, expected):
    body = f"""
        kinds:
          hats: {{noun: hat, active: {active}, fields: {{worn: flag}}}}
        hats:
          top: {hat}
        values:
          toll: {{is: 2, floor: 1}}
        patch:
          fruits.apple.taste: gain (1 + toll) coin
    """
    assert figure(amount_in(compiled(on_orchard(body)))) == expected


def test_a_players_rule_leaves_the_barons_figure_alone():
    ruleset = compiled(
        pack(
            """
            values: {purse: 2}
            rules: {richer: {modifies: {purse: 3}}}
            functions: {shown: purse}
            """,
            requires="solo",
        )
    )
    purse = next(word for word in ruleset.words if word.name == "shown").body
    assert (figure(purse), figure(purse, automatic=True)) == (5, 2)


def test_a_table_by_seats_keeps_to_the_floor():
    ruleset = compiled(on_orchard("values: {pot: {is: 4 - 2 * count(player), floor: 1}}"))
    pot = next(word for word in ruleset.words if word.name == "pot")
    assert [for_everyone(pot, seats) for seats in (1, 2, 3)] == [2, 1, 1]
