aids:
  gibraltar_card:
    rank: 520
    size: half
    shows:
      - procedures.place_boat
      - nouns.my_sea_lane
      - functions.english_coal
      - verbs.take_minor_deal
      - verbs.gain_military_technology
      - military_technologies

add:
  aids.glance_card.shows.4: procedures.place_boat

layouts:
  shipping_lanes: {dashed: true, corner: [number, coal_from, permanent], holds: [boats], full: permanent}
  rail_spaces: {tint: red, corner: [minor_deal], shows: [rear, front]}

symbols:
  aids.gibraltar_card: boat
  tiers.military: {is: military_seal, tint: ccd8b6}
  nouns.shipping_lane: boat
  nouns.my_sea_lane: boat
  nouns.military_technology: military_seal technology
  nouns.shipping_tile: action_tile
  adjectives.imperial: capital
  fields.coal_from: coal {value}
  fields.permanent: ∞
  verbs._earn_last_step: 2 uranium / technology 2
  functions.english_coal: coal
  functions.gibraltar_network: network Gibraltar
  verbs.gain_military_technology: {is: military_seal technology, with: {contract: ""}}

with:
  court:
    symbols:
      verbs.politician_deal: politician {party}
  solo:
    add:
      aids.baron_sheet.shows.22: procedures.baron_place_boat
      aids.baron_sheet.shows.23: verbs.baron_mission
      aids.baron_sheet.shows.24: kinds.military_slots.fields.baron_reward
    symbols:
      procedures.baron_place_boat: place_boat
