kinds:
  building_types:
    noun: building_type

  buildings:
    noun: urban_building
    per_player: true
    starts_in: player_board
    in_play: board
    fields:
      level: number
      types: set of building_type
      price: number
      need: number
      reward: effect
      points: number
    state: {energized: flag}

  neutral_buildings:
    noun: neutral_building
    starts_in: box
    in_play: board
    fields:
      types: set of building_type
      need: number
      reward: effect
    state: {energized: flag}

building_types:
  residence: {}
  factory: {}
  laboratory: {}
  government: {}

nouns:
  building: every urban_building or every neutral_building
  residence: every building where building_types.residence is it.types
  factory: every building where building_types.factory is it.types
  laboratory: every building where building_types.laboratory is it.types
  government_building: every government building

values:
  urbanize_discount: {is: 0, sees: {building: urban_building, site: urban_site}}
  buildable: {combine: union, is: my spare urban_building}

events:
  urbanize: {takes: {building: urban_building, city: city}, sees: {site: urban_site}}

procedures:
  urbanize:
    takes: {discount: number = 0, anywhere: condition = false}
    steps:
      building: choose building from buildable
      site: choose site from sites_for(building) in building_area(building, anywhere)
      price: pay (building.price + surcharge(site) - discount - urbanize_discount) thaler
      place: occupy(site, building); announce urbanize(building, site.city)

functions:
  is_urban:
    takes: {piece: piece}
    is: piece is every urban_building
  # A site with no icon takes any type.
  icons_allow:
    takes: {site: urban_site, building: building}
    is: none(site.types) or any(site.types and building.types)
  sites_suiting:
    takes: {building: building}
    is: every urban_site where icons_allow(it, building)
  sites_for:
    takes: {building: building}
    is: _single_icons_first(sites_suiting(building) and free urban_site)
  _single_icons_first:
    takes: {sites: set of urban_site}
    is: sites except (sites where count(it.types) > 1) in (city holding (sites where count(it.types) is 1))
