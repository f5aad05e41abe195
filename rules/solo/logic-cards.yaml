# One card is known from a photograph. The others are spread evenly over the symbols.
source: stand-in

logic_cards:
  L1:
    numbers: highest_number
    building_order: [factory, laboratory, residence]
    industry: fewer_symbol
    source: reported
  L2:
    numbers: lowest_number
    building_order: [factory, residence, laboratory]
    industry: mine_symbol
  L3:
    numbers: highest_number
    building_order: [laboratory, factory, residence]
    industry: turbine_symbol
  L4:
    numbers: lowest_number
    building_order: [laboratory, residence, factory]
    industry: fewer_symbol
  L5:
    numbers: highest_number
    building_order: [residence, factory, laboratory]
    industry: mine_symbol
  L6:
    numbers: lowest_number
    building_order: [residence, laboratory, factory]
    industry: turbine_symbol
  L7:
    numbers: lowest_number
    building_order: [factory, laboratory, residence]
    industry: mine_symbol
  L8:
    numbers: highest_number
    building_order: [factory, residence, laboratory]
    industry: turbine_symbol
  L9:
    numbers: lowest_number
    building_order: [laboratory, factory, residence]
    industry: fewer_symbol
  L10:
    numbers: highest_number
    building_order: [laboratory, residence, factory]
    industry: mine_symbol
  L11:
    numbers: lowest_number
    building_order: [residence, factory, laboratory]
    industry: turbine_symbol
  L12:
    numbers: highest_number
    building_order: [residence, laboratory, factory]
    industry: fewer_symbol
  L13:
    numbers: highest_number
    building_order: [factory, laboratory, residence]
    industry: turbine_symbol
  L14:
    numbers: lowest_number
    building_order: [factory, residence, laboratory]
    industry: fewer_symbol
  L15:
    numbers: highest_number
    building_order: [laboratory, factory, residence]
    industry: mine_symbol
