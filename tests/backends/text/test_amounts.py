"""An amount is printed as it is played."""

from support import compiled, on_orchard

from nucleum.backends.text import Writer


def test_an_amount_that_comes_to_less_than_nothing_prints_as_0():
    pack = on_orchard("fruits: {fig: {weight: 1, taste: gain (wage - 5) coin; lose (wage - 3) gem}}")
    text = Writer(compiled(pack), "en").entries()["fruits.fig"]
    assert "gain 0 coins" in text and "lose 0 gems" in text.lower()
