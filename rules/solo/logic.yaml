# The Logic deck, which breaks the Baron's ties.

kinds:
  industry_symbols:
    noun: industry_symbol

  number_symbols:
    noun: number_symbol
    unprinted: [sign]
    fields: {sign: number}

  logic_cards:
    noun: logic_card
    starts_in: logic_deck
    fields:
      numbers: number_symbol
      building_order: list of building_type
      industry: industry_symbol

number_symbols:
  highest_number: {sign: 1}
  lowest_number: {sign: -1}

industry_symbols:
  mine_symbol:
  turbine_symbol:
  fewer_symbol:

places:
  logic_deck: {hidden: true}
  logic_discards: {}

variables:
  current_logic: logic_card

events:
  draw_logic_card: {takes: {card: logic_card}}

add:
  procedures.take_turn.steps.logic_card: discard_logic_card()

verbs:
  need_logic_card:
    ruling: When your match makes him act in your turn, he draws a new card if he needs one.
    do: >
      if current_logic is nothing then {
        if none(logic_card in logic_deck) then move logic_card to logic_deck;
        draw card from logic_card in logic_deck;
        move card to logic_discards; set current_logic to card; announce draw_logic_card(card)
      }
  discard_logic_card: set current_logic to nothing

functions:
  # Higher for the number that the card favours.
  by_the_card:
    takes: {number: number}
    is: number * current_logic.numbers.sign
