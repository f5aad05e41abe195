# What each construct of the language does, as docs/language.md states it.
format: 1
id: language
name: Language
requires: [orchard]

kinds:
  meals: {noun: meal, fields: {dish: effect}}
  feasts: {noun: feast, kind_of: meals}

meals:
  menu: {dish: gain 2 coin; either gain 5 coin or gain 3 coin; may note(4); if true then gain 1 gem}

feasts:
  banquet: {dish: gain 9 gem}

variables:
  trail: number

values:
  scale: {is: 2, combine: product}
  toll: {is: 1, floor: 0}

nouns:
  snack: sweet fruit

adjectives:
  heavy: {of: fruit, is: it.weight > 2}

priorities:
  ripest:
    of: fruit
    prefer: {peeled: it.peeled, light: it.weight < 5, heaviest: it.weight}

verbs:
  note:
    takes: {digit: number}
    do: set trail to trail * 10 + digit
  own:
    takes: {charm: charm}
    do: set charm.owner to me

charms:
  c1_first: {after: {pick: note(1); may note(2)}}
  c2_second: {after: {pick: note(fruit.weight)}, modifies: {scale: 3, toll: -5, snack: lemon}}
  c3_spy: {after_anyone: {pick: if actor is not me then gain 1 gem}}
  c4_greed: {instead: {pick: pick(); gain 1 gem}}
  c5_dance: {offers: {rest: pay 1 coin; note(7)}}

scenarios:
  an_effect_can_be_read_without_carrying_it_out:
    steps:
      - expect: shows(apple.taste, coin) and not shows(apple.taste, pick) and printed(lemon.taste, coin) is 0
      - expect: printed(menu.dish, coin) is 2 + 5 and printed(menu.dish, note) is 4 and shows(menu.dish, gem)
  a_variety_has_its_kinds_fields_and_noun:
    steps:
      - expect: count(meal) is 2 and count(feast) is 1 and printed(banquet.dish, gem) is 9 and first(meal) is banquet
  arithmetic:
    steps:
      - expect: 2 + 3 * 4 is 14 and 10 - 3 - 2 is 5 and 7 / 2 is 3 and -7 / 2 is -4 and 7 / trail is 0
      - expect: min(3, 1, 2) is 1 and max(3, 1) is 3 and sum(1 to 4, it * it) is 30
      - expect: tiers(4, [5, 7], [4, 10]) is 0 and tiers(5, [5, 7], [4, 10]) is 4 and tiers(9, [5, 7], [4, 10]) is 10
      - expect: last(1 to 6 ) is 6 and count((1 to 6) where it > 4) is 2 and item([4, 5], 3) is 0 and 5 is [4, 5]
  sets:
    given: move lemon to basket; move apple to lemon; set melon.peeled to true
    steps:
      - expect: (fruit in basket) is (apple or lemon) and (fruit holding apple) is (apple or lemon)
      - expect: (heavy fruit except sweet fruit) is (quince or nothing) and first(peeled fruit) is melon
      - expect: count(fruit where not it.peeled and it.weight is 3) is 2 and apple.area is basket
      - expect: highest(fruit, it.weight) is 9 and lowest(fruit in cellar, it.weight) is 0
      - expect: all(fruit in cellar, false) and gather(path, it.joins) is (fruit except quince)
      - expect: reach(apple, path) is (fruit except quince) and count(reach(apple, far)) is 1
      - expect: count(player) is 2 and count(basket) is 1 and count(area) is 4
  nothing_is_harmless:
    steps:
      - do: let lost = first(fruit in cellar); add 5 to lost.bruises; move lost to basket; resolve lost.taste
      - expect: first(fruit in cellar).bruises is 0 and first(fruit in cellar).weight is 0
      - do: as apple.owner do gain 1 coin; draw x from fruit in cellar; note(x.weight)
      - expect: my coin is 0 and trail is 0
  amounts:
    steps:
      - do: gain 2 coin per sweet fruit, (0 - 3) gem; gain (my coin) coin, (my coin) gem
      - expect: my coin is 8 and my gem is 4
      - do: lose 20 gem
      - expect: my gem is 0 and my coin is 8
  payments_add_up_before_anything_is_offered:
    given: gain 2 coin, 1 gem
    steps:
      - cannot: pay 2 coin; pay 2 coin
      - cannot: pay 3 coin; pay 1 gem
      - do: pay 1 coin; choose x from fruit; pay x.weight coin
      - expect: my coin is 0 and my gem is 1
  the_lookahead_enters_conditions_and_verbs:
    given: gain 1 coin
    steps:
      - do: choose x from fruit; if x.sweet then pay 2 coin; pay 1 coin
      - offered: [lemon, quince]
      - choose: lemon
      - do: move fruit to cellar; gain 1 coin
      - cannot: pay 1 coin; pick()
      - do: either pick() or gain 1 gem; may pick(); try pick() else note(4)
      - expect: my gem is 1 and trail is 4
  loops_keep_their_order_across_decisions:
    steps:
      - do: for each fruit by -it.weight do may note(it.weight); note(5)
      - choose: [yes, no, yes, yes]
      - expect: trail is 9315
  players_go_clockwise_from_me:
    players: 3
    steps:
      - do: as bob do for each player do as it do may note(me.position)
      - asks: bob
      - choose: [yes, yes, yes]
      - expect: trail is 231
  me_returns_after_as:
    steps:
      - do: as bob do may gain 1 coin; gain 1 gem
      - choose: yes
      - expect: bob.coin is 1 and my gem is 1 and bob.gem is 0
  while_and_repeat:
    steps:
      - do: while trail < 100 do either note(1) or note(2); repeat 2 do note(3); repeat -1 do note(4)
      - choose: [note(1), note(2), note(2)]
      - expect: trail is 12233
  a_priority_skips_a_preference_that_would_leave_nothing:
    steps:
      - do: choose x from fruit by ripest
      - offered: [apple, quince]
  each_trigger_finishes_before_the_next:
    given: own(c2_second); own(c1_first)
    steps:
      - do: pick()
      - choose: [melon, yes]
      - expect: trail is 129
  abilities_hear_only_their_owner_unless_they_say_so:
    given: own(c2_second); own(c3_spy)
    steps:
      - do: as bob do try pick()
      - choose: melon
      - expect: trail is 0 and my gem is 1 and bob.gem is 0
  modifiers_combine:
    given: own(c2_second)
    steps:
      - expect: scale is 6 and toll is 0 and count(snack) is 3
      - expect: for_player(bob, scale) is 2 and for_player(bob, count(snack)) is 2
  instead_wraps_the_usual_verb:
    given: own(c4_greed)
    steps:
      - do: pick()
      - choose: lemon
      - expect: my coin is 1 and my gem is 1
      - do: move fruit to cellar
      - cannot: pick()
  offers_adds_an_option_while_it_is_possible:
    given: own(c5_dance); gain 1 coin
    steps:
      - do: rest(); rest()
      - offered: [nap, c5_dance]
      - choose: c5_dance
      - offered: []
      - expect: trail is 7
