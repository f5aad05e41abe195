# A wagon sells one Coal at the first price and flips, then one at the second and leaves.
# An area with no wagons sells any amount at the third.

kinds:
  coal_areas:
    noun: coal_area
    in_play: board
    fields: {feeds: set of city, wagons: number}
    state: {full_wagons: number, flipped_wagons: number}

settings:
  coal_prices: {is: [1, 2, 3], source: stand-in}
  _unlimited: 1000

values:
  coal_discount:
    is: 0
    sees: {plant: city, building: building, coal: number}
    ruling: A discount on Coal comes off the whole bill, not off each Coal.
  # How much Coal can reach the plant at this price or less.
  coal_supply:
    takes: {plant: city, price: number}
    is: >
      sum(coal_areas_for(plant),
          tiers(price, coal_prices, [it.full_wagons, 2 * it.full_wagons + it.flipped_wagons, _unlimited]))
  coal_areas_for:
    takes: {plant: city}
    combine: union
    is: coal_area where any(it.feeds and reach(plant, fuel_links))

functions:
  stocked_coal_areas:
    takes: {plant: city}
    is: coal_areas_for(plant) where it.full_wagons + it.flipped_wagons > 0
  # Bought cheapest first: each Coal costs 1 more for every price at which it cannot be had.
  coal_bill:
    takes: {plant: city, coal: number}
    is: sum(0 to last(coal_prices) - 1, max(0, coal - coal_supply(plant, it)))

priorities:
  cheapest_coal:
    of: coal_area
    prefer:
      full_wagon: it.full_wagons > 0

verbs:
  # The cheapest Coal is paid for already. A pack that offers dearer Coal takes the unused discount off its price.
  import_coal:
    takes: {plant: city, coal: number, unused_discount: number = 0}
    do: >
      repeat coal - coal_supply(plant, 0) do try {
        choose area from stocked_coal_areas(plant) by cheapest_coal;
        take_coal(area)
      }
  take_coal:
    takes: {area: coal_area}
    do: >
      if area.full_wagons > 0 then { add -1 to area.full_wagons; add 1 to area.flipped_wagons }
      else add -1 to area.flipped_wagons
