# King Frederik's challenges. 3 and 5 are read where they apply, in railway.yaml and actions/energize.yaml.

options:
  challenge_1: {default: false, most_players: 1}
  challenge_2: {default: false, most_players: 1}
  challenge_3: {default: false, most_players: 1}
  challenge_4: {default: false, most_players: 1}
  challenge_5: {default: false, most_players: 1}
  challenge_6: {default: false, most_players: 1}
  challenge_7: {default: false, most_players: 1}
  challenge_8: {default: false, most_players: 1}
  challenge_9: {default: false, most_players: 1}
  challenge_10: {default: false, most_players: 1}

settings:
  baron_pair_vp: 5

add:
  procedures.baron_develop.steps.challenge_1: if challenge_1 then drop_cheapest_tile()
  procedures.baron_contract.steps.challenge_2: if challenge_2 and below_limit then drop_silver_contract()
  procedures.set_up_baron.steps.challenge_4: if challenge_4 then place_starting_building()
  procedures.set_up_baron.steps.challenge_10: if challenge_10 then lay_starting_railway()
  procedures.baron_recharge.steps.challenge_6: >
    if challenge_6 then { claim_end_conditions(); discard_logic_card(); baron_turn() }
  procedures.baron_industrialize.steps.challenge_8: if challenge_8 and completes_a_pair(piece) then gain baron_pair_vp vp
  procedures.baron_energize.steps.challenge_9: if challenge_9 then gain building.need vp

rules:
  solo_nucleum:
    instead:
      place_nucleum: if challenge_7 and is_solo then place_nucleum_by_card() else place_nucleum()

verbs:
  drop_cheapest_tile: move cheapest_tile to discards; refill_market()
  drop_silver_contract: >
    try {
      choose contract from silver contract in offer_slot by baron_dropped_contract;
      move contract to discards; refill_offer()
    }
  place_nucleum_by_card: >
    try {
      require any(spare nucleum);
      choose plant from power_plant except nuclear city except coal_only city by nucleum_by_card;
      move first(spare nucleum) to plant; announce place_nucleum(plant)
    }
  lay_starting_railway: >
    let cards = setup_card where any(spaces_beside(it.neutral));
    draw card from if any(cards in box) then cards in box else cards; move card to discards;
    draw tile from advanced action_tile in box;
    try {
      require tile is not nothing;
      choose space from spaces_beside(card.neutral) by baron_starting_railway;
      put_tile(tile, space); add -railway_workers to me.reserve; announce lay_railway(tile, space)
    }

functions:
  spaces_beside:
    takes: {city: city}
    is: free rail_space where city is cities_touching(it)
  completes_a_pair:
    takes: {piece: piece}
    is: if piece is turbine then count(my turbine) <= count(my mine_piece) else count(my mine_piece) <= count(my turbine)

priorities:
  baron_dropped_contract:
    of: contract
    prefer:
      fewest_vp: lowest(printed(it.reward, vp))
      lowest_technology: lowest(printed(it.reward, unlock))
  nucleum_by_card:
    of: city
    prefer:
      logic_card: by_the_card(it.number)
    before:
      logic_card: need_logic_card()
  baron_starting_railway:
    of: rail_space
    prefer:
      short_line: count(rail_space in it.line) is 1
