add:
  aids.turn_summary.shows.14: verbs.swap_for

layouts:
  special_buildings: {size: [40, 56], tint: types, corner: [types, level], shows: [energized, stock]}
  urban_sites: {tint: red, corner: [types, special_only], shows: [rubble]}

symbols:
  fields.special_only: special_building
  verbs.swap_for: special_building
