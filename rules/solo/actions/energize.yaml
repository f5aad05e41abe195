variables:
  lucky_area: coal_area

baron_rules:
  baron_energizing:
    instead:
      energize: baron_energize()

procedures:
  baron_energize:
    takes: {free: condition = false}
    ruling: The other Baron's lines serve him too. Among several plants, the Nucleum and then the Logic card decide.
    steps:
      building: >
        require free or my thaler >= baron_action_price;
        choose building from ((my urban_building or neutral_building) where not it.energized) by baron_energize_building
      plant: >
        choose plant from (power_plant in reach(building.city, power_links) where baron_can_fuel(it))
        by baron_energize_plant
      coal: if not free then pay baron_action_price thaler; repeat max(1, building.level) do baron_imports(plant)
      points: gain (count(my turbine in linked) + (if plant is nuclear then count(my mine_piece in linked) else 0)) vp
      flip: set building.energized to true; announce energize(building, plant)
    terms:
      linked: reach(plant, if challenge_5 then fuel_links else network_links)

verbs:
  baron_imports:
    takes: {plant: city}
    do: try { choose area from stocked_coal_areas(plant) by baron_coal_area; take_coal(area) }

functions:
  baron_can_fuel:
    takes: {plant: city}
    is: coal_supply(plant, last(coal_prices)) > 0 or any(my mine_piece in reach(plant, fuel_links))

priorities:
  baron_energize_building:
    of: building
    prefer:
      own_government: it is my government_building
      own: it.owner is me
      lowest_need: if it.owner is me then -it.need else 0
      logic_card: by_the_card(it.city.number)
    before:
      logic_card: need_logic_card()

  baron_energize_plant:
    of: city
    prefer:
      own_network: it is my network
      nucleum: it is nuclear
      logic_card: by_the_card(it.number)
    before:
      logic_card: need_logic_card()

  baron_coal_area:
    of: coal_area
    prefer:
      cheapest: it.full_wagons > 0
      most_wagons: if it.full_wagons > 0 then it.full_wagons else it.flipped_wagons
      chance: it is lucky_area
    before:
      chance: draw area from coal_area; set lucky_area to area
