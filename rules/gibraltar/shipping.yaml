# Boats, the lanes that they sail, and Coal from overseas.

kinds:
  coal_countries:
    noun: coal_country

  shipping_lanes:
    noun: shipping_lane
    in_play: board
    fields:
      number: number = 0
      joins: list of city                  # one city for a Coal lane
      coal_from: coal_country = nothing
      permanent: flag

  boats:
    noun: boat
    per_player: true
    starts_in: player_board
    in_play: board

  neutral_boats:
    noun: neutral_boat
    kind_of: boats
    in_play: board

  shipping_tiles:
    noun: shipping_tile
    kind_of: action_tiles
    per_player: true
    starts_in: hand
    unprinted: [set]

coal_countries:
  england:
  tuerkiye:

boats:
  own_boat: {copies: 4}

neutral_boats:
  grey_boat: {copies: 3}

shipping_tiles:
  special_shipping:
    name: Special Shipping tile
    set: starting
    chaining: true
    ends:
      - do: place_boat()

settings:
  boat_price: 1
  price_per_boat: 1
  neutral_boat_count: by_players(3, 2, 2)
  english_coal_price: 2
  english_coal_limit: 2

add:
  kinds.maps.fields.lanes: parts of shipping_lane
  kinds.setup_cards.fields.lanes: list of number
  procedures.setup.steps.neutral_boats:
    before: more_cards
    do: for each 1 to neutral_boat_count do move first(spare neutral_boat) to lane_numbered(item(card.lanes, it))

adjectives:
  open: {of: shipping_lane, is: not it.permanent}

nouns:
  my_sea_lane: shipping_lane holding my boat where it.coal_from is nothing

functions:
  lane_numbered:
    takes: {number: number}
    is: first(open shipping_lane where it.number is number)
  ships_coal:
    takes: {country: coal_country, plant: city}
    is: >
      any(shipping_lane where it.coal_from is country and (it.permanent or any(my boat in it))
          and any(it.joins and reach(plant, fuel_links)))
  english_coal:
    takes: {plant: city}
    ruling: Coal from England and from Türkiye may be mixed in one action. Free Coal does not count against England's limit.
    is: if ships_coal(england, plant) then english_coal_limit else 0
  # How much Coal other than England's can reach the plant at this price or less.
  _other_coal:
    takes: {plant: city, price: number}
    is: coal_supply(plant, price) - (if price >= english_coal_price then english_coal(plant) else 0)
  # With less than the first of these, the buyer would pay more and leave the wagons just the same.
  _english_amounts:
    takes: {plant: city, coal: number}
    is: _english_share(plant, coal, english_coal_price) to _english_share(plant, coal, 0)
  # What England sends, once all other Coal up to this price is bought.
  _english_share:
    takes: {plant: city, coal: number, price: number}
    is: max(0, min(english_coal(plant), coal - _other_coal(plant, price)))
  _mixed_bill:
    takes: {plant: city, english: number, other: number}
    is: english * english_coal_price + sum(0 to last(coal_prices) - 1, max(0, other - _other_coal(plant, it)))

rules:
  shipping:
    modifies:
      network_links: my_sea_lane
      fuel_links: my_sea_lane
      coal_areas_for: coal_area where ships_coal(tuerkiye, plant)
      coal_supply: if price >= english_coal_price then english_coal(plant) else 0
    instead:
      import_coal: >
        try {
          choose english from _english_amounts(plant, coal);
          pay (_mixed_bill(plant, english, coal - english) - coal_bill(plant, coal) - unused_discount) thaler;
          import_coal(plant, coal - english)
        }

events:
  place_boat: {takes: {lane: shipping_lane}}

procedures:
  place_boat:
    ruling: Neutral Boats raise the price too. A Boat never moves, and none is placed on a permanent lane.
    steps:
      lane: require any(my spare boat); choose lane from open shipping_lane where none(my boat in it)
      price: pay (boat_price + price_per_boat * count(boat in lane)) thaler
      place: move first(my spare boat) to lane; announce place_boat(lane)
