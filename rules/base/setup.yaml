kinds:
  setup_cards:
    noun: setup_card
    exclusive: true
    starts_in: box
    fields:
      neutral: city = nothing
      nucleum: city
      urban_rubble: list of city
      mine_rubble: list of city
      urban_rubble_for_three: list of city
      mine_rubble_for_three: list of city

places:
  discards: {}

options:
  beginners: {default: false}

settings:
  starting_thaler: 4
  starting_workers: 2
  beginners_extra_workers: 1
  advanced_tiles: by_players(10, 15, 25)
  silver_contracts: by_players(6, 9, 12)
  gold_contracts: by_players(10, 12, 16)
  purple_groups: 3
  initial_contract_space: 4
  extra_setup_cards: 3

variables:
  first_setup_card: setup_card

procedures:
  setup:
    steps:
      map: lay_map()
      action_tiles: >
        move basic action_tile in box to tile_piles;
        deal(advanced_tiles, advanced action_tile in box, tile_piles); refill_market()
      contracts: >
        deal(silver_contracts, silver contract in box, contract_stacks);
        deal(gold_contracts, gold contract in box, contract_stacks); refill_offer()
      purple_contracts: >
        for each group from 1 to purple_groups do
        deal(1, purple contract in box where it.group is group, side_board)
      milestones: for each segment do deal(1, milestone in box, it)
      first_card: >
        draw card from setup_card in box; move card to discards; set first_setup_card to card;
        place_neutral(card.neutral); move first(spare nucleum) to card.nucleum
      rubble: scatter_rubble(card)
      more_cards: >
        repeat extra_setup_cards do { draw next from setup_card in box; move next to discards; place_neutral(next.neutral) }
      players: each player do equip_player()
      initial_contracts: each player do deal_initial_contract()
      first_player: draw starter from player; set first_player to starter
      experiments: pick_experiments()
      rules: each player do for each rule do if it is ability then resolve it.now

verbs:
  deal:
    takes: {number: number, pile: set of thing, place: thing}
    do: if number > 0 and any(pile) then { draw dealt from pile; move dealt to place; deal(number - 1, pile except dealt, place) }

  lay_map: >
    move last(every map where it.fewest_players <= count(player) and count(player) <= it.most_players) to board;
    for each listing do {
      move it.city to board; move it to it.city;
      set it.city.color to it.color; set it.city.number to it.number; set it.city.capital to it.capital
    };
    for each coal_area do set it.full_wagons to it.wagons;
    if count(player) < 4 then for each four_players_only turbine_site do block(it)

  # A building that fits no site there is drawn again.
  place_neutral:
    takes: {city: city}
    do: >
      draw drawn from spare neutral_building where any(sites_for(it) in city);
      if drawn is not nothing then occupy(neutral_site(sites_for(drawn) in city), drawn)

  scatter_rubble:
    takes: {card: setup_card}
    ruling: Rubble covers the last free site listed for its city. A city with no free site gets none.
    do: >
      if count(player) < 4 then _scatter(card.urban_rubble, card.mine_rubble);
      if count(player) is 3 then _scatter(card.urban_rubble_for_three, card.mine_rubble_for_three)
  _scatter:
    takes: {urban: list of city, mining: list of city}
    do: for each urban do block(last(free urban_site in it)); for each mining do block(last(free mine_site in it))
  block:
    takes: {site: site}
    do: set site.taken to true; set site.rubble to true

  equip_player: >
    set me.reserve to workers_per_player; for each my income do set it.space to 1;
    gain starting_thaler thaler, (starting_workers + (if beginners then beginners_extra_workers else 0)) worker
  deal_initial_contract: >
    draw dealt from initial contract in box;
    take dealt to last(my contract_slot where it.position <= initial_contract_space)
  pick_experiments: each player by pick_order(it) do pick_experiment()
  pick_experiment: try { choose picked from experiment where it.owner is nothing; take_experiment(picked) }

functions:
  neutral_site:
    takes: {sites: set of urban_site}
    is: first(if any(sites where it.red) then (sites where it.red) else sites)
  pick_order:
    takes: {seat: player}
    is: -turn_order(seat)
  turn_order:
    takes: {seat: player}
    is: seat.position - first_player.position + (if seat.position < first_player.position then count(player) else 0)
