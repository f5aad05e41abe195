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
  nuclear: {is: city holding nucleum}

values:
  electricity: 0
  nucleums_at:
    takes: {plant: city}
    is: count(nucleum in plant)
  # What each rival's Turbine that I use costs me, and what it adds.
  turbine_rent: {is: turbine_fee, floor: 0}
  rented_electricity: 0

events:
  energize: {takes: {building: building, plant: city}}
  place_nucleum: {takes: {plant: city}}

procedures:
  energize:
    takes: {discount: number = 0, extra_electricity: number = 0}
    ruling: One action energizes one building through one plant, and surplus electricity is lost.
    steps:
      building: choose building from (my urban_building or neutral_building) where not it.energized
      plant: >
        choose plant from power_plant in reach(building.city, power_links);
        let mines = my uranium_mine in reach(plant, fuel_links);
        let stock = sum(mines, it.stock);
        let coal_limit = coal_supply(plant, last(coal_prices));
        require stock + coal_limit > 0
      fuel: >
        let need = max(0, building.need - extra_electricity - electricity);
        let own = own_capacity(plant);
        let rivals = count(rentable_turbines(plant));
        choose burnt from 0 to min(stock, own + rivals, (need + uranium_power - 1) / uranium_power);
        let unavoidable = max(0, burnt - own);
        choose rented from unavoidable to (if rented_electricity > 0 then min(rivals, burnt) else unavoidable);
        let coal = max(0, need - burnt * uranium_power - rented * rented_electricity);
        require coal <= coal_limit
      # The Uranium goes first, so that none of it is converted to meet the bill.
      bill: >
        let bill = max(0, coal_bill(plant, coal) - coal_discount) + rented * turbine_rent - discount;
        require can { pay burnt uranium, bill thaler };
        take_uranium(mines, burnt); try pay bill thaler;
        import_coal(plant, coal, unused_discount = max(0, coal_discount - coal_bill(plant, coal)) + max(0, -bill));
        rent_turbines(rentable_turbines(plant), rented)
      reward: set building.energized to true; gain building.need achievement; resolve building.reward
      abilities: announce energize(building, plant)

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
