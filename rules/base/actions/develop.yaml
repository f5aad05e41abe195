kinds:
  market_slots:
    noun: market_slot
    fields: {price: number}

places:
  tile_piles: {hidden: true}

# From left to right.
market_slots:
  market_1: {price: 2}
  market_2: {price: 2}
  market_3: {price: 1}
  market_4: {price: 1}
  market_5: {price: 0}

settings:
  second_tile_price: 2

functions:
  cheapest_tile: first(action_tile in last(market_slot holding action_tile))

nouns:
  market_tile: action_tile in market_slot

events:
  buy_tile: {takes: {tile: action_tile}}
  develop: {sees: {tile: action_tile}}    # the first one taken

procedures:
  develop:
    takes: {discount: number = 0, free: condition = false}
    steps:
      first: choose tile from market_tile; if not free then pay (price - discount) thaler; buy_tile(tile)
      second: >
        may {
          choose other from market_tile;
          if not free then pay (other.market_slot.price + second_tile_price - max(0, discount - price)) thaler;
          buy_tile(other)
        }
      refill: refill_market(); announce develop()
    terms:
      price: tile.market_slot.price

verbs:
  buy_tile:
    takes: {tile: action_tile}
    do: take_tile(tile); announce buy_tile(tile)
  buy_one_tile:
    takes: {discount: number = 0}
    do: >
      choose tile from market_tile; pay (tile.market_slot.price - discount) thaler;
      buy_tile(tile); refill_market()
  take_free_tile: try { choose tile from market_tile; buy_tile(tile); refill_market() }
  refill_market: >
    for each slot from market_slot by -slot.position do if none(action_tile in slot) then {
      let next = last(market_slot holding action_tile where it.position < slot.position);
      if next is nothing then deal(1, action_tile in tile_piles, slot) else move action_tile in next to slot
    }
