format: 1
id: solo
name: Baron von Automat
requires: [base]
source: rulebook

options:
  barons: {default: 1, least: 1, most: 2, most_players: 1}

kinds:
  # What a Baron does in place of what a player would.
  baron_rules:
    noun: baron_rule
    active: baron_rule where me is automated

adjectives:
  automated: {of: player, is: it.position > players}

nouns:
  baron: automated player
  human: player except baron

functions:
  is_solo: players is 1
  is_baron: me.position > players

add:
  kinds.rules.fields.baron: flag    # a Baron has this rule too
  panels.map.columns.number: it.number    # the Logic cards go by it

patch:
  panels.hand.rows: action_tile in hand where it.row_place is 0
  game.fewest_players: 1
  game.seats: if is_solo then 1 + barons else players
  game.wins: >
    total_score >= highest(player, score_of(it)) and (is_baron or none(baron where score_of(it) >= total_score))
  kinds.rules.active: rule where it.baron or it.every_seat or not is_baron

chapters:
  solo:
    rank: 750
    shows:
      - options.barons
      - procedures.set_up_baron
      - verbs.place_starting_building
      - baron_rules
      - verbs.need_logic_card
      - procedures.baron_turn
      - procedures.baron_recharge
      - procedures.baron_railway
      - priorities.baron_railway_space
      - priorities.baron_railway_facing
      - verbs.baron_regular_turn
      - priorities.baron_action_order
      - procedures.baron_urbanize
      - priorities.baron_urbanize_type
      - priorities.baron_urbanize_city
      - priorities.baron_urbanize_site
      - procedures.baron_industrialize
      - priorities.baron_industrialize_type
      - priorities.baron_industrialize_site
      - procedures.baron_develop
      - priorities.baron_develop_tile
      - procedures.baron_contract
      - priorities.baron_contract_choice
      - procedures.baron_energize
      - priorities.baron_energize_building
      - priorities.baron_energize_plant
      - priorities.baron_coal_area
      - verbs.baron_supplies
      - verbs.baron_last_turn
      - procedures.score_baron
      - logic_cards
  challenges:
    rank: 770
    shows:
      - options.challenge_1
      - options.challenge_2
      - options.challenge_3
      - options.challenge_4
      - options.challenge_5
      - options.challenge_6
      - options.challenge_7
      - options.challenge_8
      - options.challenge_9
      - options.challenge_10

panels:
  row:
    rank: 21
    details: true
    personal: true
    rows: my action_tile where it.row_place > 0
    by: it.row_place
    columns: {row_place: it.row_place, stopblock: it is stopblock}
    faded: it.row_place > stopblock.row_place
