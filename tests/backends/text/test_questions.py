"""A question names what it is about."""

import pytest
from support import assert_one_error, edition, on_orchard

PACK = on_orchard("""
    patch:
      procedures.harvest.steps.picking: try peel(); try weigh(); tithe(3); resolve kiwi.taste
    fruits:
      kiwi: {weight: 2, taste: may gain 1 gem}
    functions:
      double: {takes: {fruit: fruit}, is: 2 * fruit.weight}
    verbs:
      peel: choose fruit from fruit in tree; choose strokes from 1 to 2; add strokes to fruit.bruises
      weigh: choose fruit from fruit in tree; let heft = fruit.weight; may gain (heft + double(fruit)) coin
      tithe: {takes: {share: number}, do: either gain share coin or gain share gem}
    text:
      en:
        verbs:
          weigh:
            asks: {option: "Sell {fruit}, of weight {heft}? You have {coin}."}
            labels: {"yes": "Take {double coin} more"}
""")


def test_a_fans_questions_name_their_subjects():
    game = edition(PACK).new_game(1, seed=1)
    game.play("lemon")
    assert game.prompt().lower() == "choose a number (lemon)"
    game.play("1")
    game.play("melon")
    assert game.prompt().lower() == "sell melon, of weight 9? you have 2."
    assert game.label("yes").startswith("Take 18 coin")
    game.play("no")
    assert game.prompt().endswith("(share: 3)")
    game.play(game.choices()[0])
    assert game.prompt().lower() == "kiwi: choose one"


def test_a_question_cannot_name_what_its_rule_lacks():
    assert_one_error(PACK.replace("{heft}?", "«{haft}»?"), "E0605", "heft")


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Your bid is 2 VP"), ("pl", "oferta to 2 PZ"), ("cs", "nabídka je 2 VB")]
)
def test_the_auction_tells_the_bid(language, words):
    game = edition("court").new_game(2, seed=1, options={"auction": True})
    game.play("bid")
    game.play("raise")
    assert words in game.prompt(language)


def test_no_shipped_question_is_a_bare_choose_one():
    questions = edition("court", "gibraltar").wording("en", 2).questions
    assert ["Will you take the extra turn that you have earned?"] in [each["prompt"] for each in questions]
    assert ["Choose one"] not in [each["prompt"] for each in questions]
