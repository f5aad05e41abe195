"""What a rule works out from a hidden thing is told only to a seat that could work it out too.

Apple and quince weigh 3, the lemon 1 and the melon 9.
"""

import pytest
from support import edition, on_orchard

from nucleum_runtime.story import lines_in

ANN, BOB = 0, 1
POCKETED = "sum(fruit in pocket, it.weight)"
WORDS = """
add: {fruits.lemon.taste: smuggle(), fruits.melon.taste: announce weigh(9)}
events:
  weigh: {takes: {grams: number}}
  point: {takes: {spot: place}}
  carry: {takes: {grams: number}}
  show: {takes: {shown: fruit}}
resources:
  ballast: {amount: "sum(fruit in pocket, it.weight)", gain: move melon to pocket, spend: pass}
  seed: {amount: count(fruit in pocket), gain: move melon to pocket, spend: pass}
priorities:
  bulk: {of: fruit, prefer: {heavy: it.weight}}
verbs:
  buy: choose wanted from fruit in pocket; pay (wanted.weight + 6) coin
  boast: {takes: {claim: number}, do: may pass; announce weigh(claim * 2)}
  stow: {takes: {grams: number}, do: move near to basket}
  haul: {takes: {grams: number}, do: move far to basket; announce carry(grams)}
  smuggle: gain 1 coin
  toil: gain 2 coin
charms:
  lucky: {instead: {toil: gain 3 coin}, after: {carry: smuggle()}}
procedures:
  payday:
    name: Payday
    steps:
      light: if first(fruit in pocket).weight < 2 then gain 1 coin
      heavy: if first(fruit in pocket).weight > 1 then gain 1 coin
text:
  en:
    nouns.gram: {one: gram}
    events.weigh.log: "{player} weighs {grams gram}."
    events.point.log: "{player} points at {spot}."
    events.show.log: "{player} shows {shown} in {place}."
    events.carry.log: "{player} carries {grams gram}."
    events.carry.log.covers: [place]
    verbs.stow.log: "{player} stows {grams gram}."
    verbs.stow.log.covers: [place]
"""


def after(effect, players=2, seed=0):
    """Bob carries it out with the lemon in his pocket, and the other fruit in the cellar."""
    start = f"move fruit to cellar; as bob do {{ move lemon to pocket; {effect} }}; may pass"
    patch = f"patch: {{game.start: '{start}', game.seats: 2}}"
    return edition(on_orchard(patch + WORDS)).new_game(players, seed)


@pytest.mark.parametrize(
    ("effect", "to_ann", "to_bob"),
    [
        (f"let w = {POCKETED}; announce weigh(w + 1)", "Bob weighs ? grams.", "Bob weighs 2 grams."),
        ("announce weigh(highest(fruit in cellar, it.weight))", "Bob weighs ? grams.", "Bob weighs ? grams."),
        (
            f"announce point(if {POCKETED} > 2 then cellar else tree)",
            "Bob points at ?.",
            "Bob points at the tree.",
        ),
        (
            "announce show(first(fruit in pocket where it.weight < 2))",
            "Bob shows ? in ?.",
            "Bob shows Lemon in the pocket.",
        ),
        ("payday()", "Bob gains 1 coin (Payday).", "Bob gains 1 coin (Payday, light)."),
        (f"if {POCKETED} is 1 then smuggle()", "Bob gains 1 coin.", "Bob gains 1 coin (Smuggle)."),
        ("resolve lemon.taste", "Bob gains 1 coin (a face-down fruit).", "Bob gains 1 coin (Smuggle)."),
        (
            "let own = first(fruit in pocket); move own to cellar; announce weigh(own.weight)",
            "Bob weighs ? grams.",
            "Bob weighs 1 gram.",
        ),
        (
            "resolve melon.taste",
            "Bob weighs ? grams (a face-down fruit).",
            "Bob weighs ? grams (a face-down fruit).",
        ),
        (
            f"as ann do announce weigh(for_player(bob, {POCKETED}))",
            "Ann weighs ? grams.",
            "Ann weighs 1 gram.",
        ),
        (
            "move near to lemon; announce weigh(near.fruit.weight)",
            "Bob weighs ? grams.",
            "Bob weighs 1 gram.",
        ),
        ("gain 1 ballast", "Bob gains ? ballasts.", "Bob gains 9 ballasts."),
        (f"stow({POCKETED})", "Bob moves Near to the basket (Stow).", "Bob stows 1 gram (Stow)."),
        (
            f"move [apple, melon] to tree; gain sum(fruit in tree, it.weight * {POCKETED}) coin",
            "Bob gains 12 coins.",
            "Bob gains 12 coins: 3 for Apple and 9 for Melon.",
        ),
    ],
)
def test_a_seat_is_told_only_what_it_could_work_out(effect, to_ann, to_bob):
    game = after(effect)
    assert (game.log(seat=ANN)[-1], game.log(seat=BOB)[-1]) == (to_ann, to_bob)


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        (f"let w = {POCKETED}; move lemon to tree; announce weigh(w)", "Bob weighs 1 gram."),
        ("announce weigh(count(fruit in cellar))", "Bob weighs 3 grams."),
        ("announce weigh(count(sweet fruit in cellar))", "Bob weighs 2 grams."),
        ("announce weigh(melon.weight)", "Bob weighs 9 grams."),
        ("move melon to tree; let shown = melon; announce point(shown.place)", "Bob points at the tree."),
        ("announce show(first(fruit in cellar))", "Bob shows a face-down fruit in the cellar."),
        ("set melon.owner to me; announce weigh(count(my fruit in tree))", "Bob weighs 0 grams."),
        ("take lucky to pocket; as ann do toil()", "Ann gains 2 coins (Toil)."),
        ("take lucky to pocket; toil()", "Bob gains 3 coins (a face-down charm)."),
        ("take lucky to pocket; announce carry(1)", "Bob gains 1 coin (a face-down charm)."),
        ("gain 1 seed", "Bob gains 1 seed."),
    ],
)
def test_what_is_printed_or_on_the_backs_or_done_in_the_open_is_no_secret(effect, line):
    assert after(effect).log(seat=ANN)[-1] == line


def test_the_demand_that_failed_is_not_told_if_a_secret_decided_it():
    game = after("try buy()")
    assert game.log(seat=BOB)[-1] == "Bob skips “Buy”, being unable to pay 7 coins."
    assert not [line for line in game.log(seat=ANN) if "Buy" in line]


def test_a_change_is_still_told_when_the_line_that_covers_it_is_not_whole():
    game = after(f"haul({POCKETED})")
    assert game.log(seat=ANN)[-2:] == ["Bob moves Far to the basket (Haul).", "Bob carries ? grams."]
    assert not [line for line in game.log(seat=BOB) if "Far" in line]


@pytest.mark.parametrize("reshuffle", [None, 1, 2])
def test_a_secret_is_kept_across_a_decision(reshuffle):
    game = after("draw hidden from fruit in cellar; boast(hidden.weight)")
    game.log(seat=ANN)
    game = game.clone(reshuffle=reshuffle)
    game.play("no")
    assert game.log(seat=ANN)[-1] == "Bob weighs ? grams."


def test_showing_what_was_drawn_before_a_reshuffle_does_not_tell_what_was_drawn_after_it():
    effect = (
        "draw drawn from sweet fruit; let w = drawn.weight; may pass; move melon to tree; announce weigh(w)"
    )
    for seed in range(6):
        game = after(effect, seed=seed).clone(reshuffle=1)
        game.play("no")
        assert game.log(seat=ANN)[-1] == "Bob weighs ? grams."


def test_an_automatic_seat_gives_no_reasons_that_rest_on_a_secret():
    def reasons(place):
        choice = f"try {{ choose best from fruit in {place} by bulk; move best to basket }}"
        game = after(f"move [apple, melon] to {place}; {choice}", players=1)
        return [reason for line in lines_in(game.story(seat=ANN)) for reason in line.reasons]

    assert "Ruled out: Apple" in reasons("tree")[-1]
    assert reasons("cellar") == []


@pytest.mark.parametrize(
    "mixing",
    [
        "draw picked from fruit in cellar; announce show(lemon)",
        "try { choose picked from fruit in cellar where it.weight < 2; announce show(picked) }",
        "add melon.weight to lemon.bruises; announce show(lemon)",
    ],
)
def test_a_seat_knows_what_leaves_its_own_private_place_until_that_is_mixed_up(mixing):
    assert after(f"move lemon to cellar; {mixing}").log(seat=BOB)[-2:] == [
        "Bob moves Lemon from the pocket to the cellar.",
        "Bob shows a face-down fruit in the cellar.",
    ]


def test_the_wording_of_a_move_does_not_tell_whose_a_hidden_thing_is():
    def told(owner):
        return after(f"set melon.owner to {owner}; as ann do move melon to pocket; move melon to cellar")

    assert told("ann").log(seat=BOB) == told("bob").log(seat=BOB)
