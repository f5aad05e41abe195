kinds:
  nucleums:
    noun: nucleum
    starts_in: side_board
    in_play: board

nucleums:
  nucleum_token: {copies: 4}

settings:
  uranium_power: 2
  turbine_fee: 1

nouns:
  power_plant: every has_plant city

adjectives:
  nuclear: {is: city holding nucleum or nucleum_built_in city}

values:
  electricity: {is: 0, sees: {plant: city, building: building}}
  nucleums_at:
    takes: {plant: city}
    is: count(nucleum in plant) + (if plant.nucleum_built_in then 1 else 0)
  # What each rival's Turbine that I use costs me, and what it adds.
  turbine_rent: {is: turbine_fee, floor: 0, sees: {plant: city, building: building}}
  rented_electricity: {is: 0, sees: {plant: city, building: building}}

events:
  energize:
    takes: {building: building, plant: city}
    sees: {burnt: number, coal: number, rented: number}    # the Uranium, Coal and rivals' Turbines used
  place_nucleum: {takes: {plant: city}}

procedures:
  energize:
    takes: {discount: number = 0, extra_electricity: number = 0}
    ruling: One action energizes one building through one plant, and surplus electricity is lost.
    steps:
      building: choose building from (my urban_building or neutral_building) where not it.energized
      plant: choose plant from power_plant in reach(building.city, power_links); require stock + coal_limit > 0
      fuel: choose burnt from 0 to most_burnt; choose rented from unavoidable to most_rented; require coal <= coal_limit
      # The Uranium goes first, so that none of it is converted to meet the bill.
      bill: >
        require can { pay burnt uranium, bill thaler };
        take_uranium(mines, burnt); try pay bill thaler;
        import_coal(plant, coal, unused_discount = discount_left); rent_turbines(rentable_turbines(plant), rented)
      reward: set building.energized to true; gain building.need achievement; resolve building.reward
      abilities: announce energize(building, plant)
    terms:
      need: max(0, building.need - extra_electricity - electricity)
      # Uranium: one for each Nucleum or Turbine, and no more than the need calls for.
      mines: my uranium_mine in reach(plant, fuel_links)
      stock: sum(mines, it.stock)
      own: own_capacity(plant)
      rivals: count(rentable_turbines(plant))
      most_burnt: min(stock, own + rivals, (need + uranium_power - 1) / uranium_power)
      # Rivals' Turbines: those that the Uranium needs, and more only if they add electricity.
      unavoidable: max(0, burnt - own)
      most_rented: if rented_electricity > 0 then min(rivals, burnt) else unavoidable
      # Coal makes up the rest.
      coal: max(0, need - burnt * uranium_power - rented * rented_electricity)
      coal_limit: coal_supply(plant, last(coal_prices))
      bill: max(0, coal_bill(plant, coal) - coal_discount) + rented * turbine_rent - discount
      discount_left: max(0, coal_discount - coal_bill(plant, coal)) + max(0, -bill)

functions:
  # The Uranium that a plant takes from me before I need a rival's Turbine.
  own_capacity:
    takes: {plant: city}
    is: if nucleums_at(plant) > 0 then nucleums_at(plant) + count(my turbine in plant) else 0
  rentable_turbines:
    takes: {plant: city}
    is: rival turbine in plant where nucleums_at(plant) > 0

verbs:
  rent_turbines:
    takes: {turbines: set of turbine, rented: number}
    do: >
      if rented >= count(turbines) then for each turbines do as it.owner do collect_turbine_fee()
      else if rented > 0 then try {
        choose used from turbines;
        as used.owner do collect_turbine_fee();
        rent_turbines(turbines except used, rented - 1)
      }
  collect_turbine_fee: gain turbine_fee thaler
  place_nucleum: >
    try {
      require any(spare nucleum);
      choose plant from power_plant except nuclear city except coal_only city;
      move first(spare nucleum) to plant; announce place_nucleum(plant); resolve plant.nucleum_bonus
    }
