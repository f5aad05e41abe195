settings:
  baron_action_price: 1

baron_rules:
  baron_building:
    instead:
      urbanize: baron_urbanize()
      industrialize: baron_industrialize()

procedures:
  baron_urbanize:
    takes: {free: condition = false}
    steps:
      type: >
        require free or my thaler >= baron_action_price;
        choose top from (stack_tops where any(baron_sites(baron_tile_for(it, free)))) by baron_urbanize_type;
        let building = baron_tile_for(top, free)
      city: choose city from city holding baron_sites(building) by baron_urbanize_city
      site: choose site from baron_sites(building) in city by baron_urbanize_site
      price: if not free then pay baron_action_price thaler
      place: occupy(site, building); announce urbanize(building, city)

  baron_industrialize:
    steps:
      type: >
        require my thaler >= baron_action_price;
        choose piece from first(my spare mine_piece) or first(my spare turbine) by baron_industrialize_type
      site: choose site from industry_sites(piece) in my network by baron_industrialize_site(piece)
      place: pay baron_action_price thaler; occupy(site, piece); announce industrialize(piece, site.city)

priorities:
  baron_urbanize_type:
    of: urban_building
    prefer:
      logic_card: lowest(place_on_card(it))
    before:
      logic_card: need_logic_card()

  baron_urbanize_city:
    of: city
    prefer:
      power_plant: any(power_plant in reach(it, power_links))
      nucleum: any(nuclear city in reach(it, power_links))
      capital: it.capital
      new_city: none(my urban_building in it)
      logic_card: by_the_card(it.number)
    before:
      logic_card: need_logic_card()

  baron_urbanize_site:
    of: urban_site
    prefer:
      not_red: not it.red
      one_icon: count(it.types) is 1

  baron_industrialize_type:
    of: piece
    prefer:
      logic_card: (it is every turbine) is wants_turbine
    before:
      logic_card: need_logic_card()

  baron_industrialize_site:
    of: site
    takes: {piece: piece}
    prefer:
      your_network: it.city is gather(human, for_player(it, my network))
      nucleum: piece is every turbine and it.city is nuclear
      uranium: highest(it.extra_uranium)
      logic_card: by_the_card(it.city.number)
      not_red: not it.red
    before:
      logic_card: need_logic_card()

functions:
  baron_tile_for:
    takes: {top: urban_building, free: condition}
    is: top
  baron_sites:
    takes: {building: urban_building}
    is: sites_suiting(building) and free urban_site in my network
  place_on_card:
    takes: {building: urban_building}
    is: lowest((1 to count(current_logic.building_order)) where item(current_logic.building_order, it) is building.types, it)
  wants_turbine: >
    current_logic.industry is turbine_symbol
    or current_logic.industry is fewer_symbol and count(my turbine) <= count(my mine_piece)
