settings:
  baron_contract_limit: 3
  baron_contract_thaler: 1

variables:
  tiles_taken: number    # in the present Develop action

baron_rules:
  baron_market:
    instead:
      develop: baron_develop()
      contract_action: baron_contract()

procedures:
  baron_develop:
    ruling: The first tile that he takes ends up leftmost.
    steps:
      begin: require any(market_tile); set tiles_taken to 0
      rare_in_row: baron_takes(market_tile where any(main_actions_on(it) where tiles_showing(it, row) is 1))
      rare_in_market: baron_takes(market_tile where any(main_actions_on(it) where tiles_showing(it, market_tile) is 1))
      cheapest: if tiles_taken < 2 then baron_takes(market_tile)
      refill: refill_market(); announce develop()

  baron_contract:
    ruling: If the offer has none of the wanted colour he takes the other, and if it is empty he takes the Thaler.
    steps:
      count_contracts: let below_limit = count(contract in player_board) < baron_contract_limit
      take: >
        try {
          require below_limit;
          choose contract from contract in offer_slot by baron_contract_choice;
          baron_signs(contract)
        } else gain baron_contract_thaler thaler

verbs:
  baron_takes:
    takes: {tiles: set of action_tile}
    do: >
      try {
        choose tile from tiles by baron_develop_tile;
        add 1 to tiles_taken; join_row(tile, tiles_taken); announce buy_tile(tile)
      }
  baron_signs:
    takes: {contract: contract}
    do: >
      take contract to player_board; announce take_contract(contract, nothing);
      gain (printed(contract.reward, vp) + printed(contract.reward, unlock)) vp; refill_offer()

priorities:
  baron_develop_tile:
    of: action_tile
    prefer:
      rightmost: highest(it.market_slot.position)

  baron_contract_choice:
    of: contract
    prefer:
      color: it.tier is (if me.recharges > 0 then gold else silver)
      vp: highest(printed(it.reward, vp))
      technology: highest(printed(it.reward, unlock))
      topmost: lowest(it.offer_slot.position)
