# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    fields:
      prize: paired Military Technology

    functions:
      english_coal.says: the Coal that England can send to {plant}
      lane_numbered.says: "{noun} numbered {number}"
      ships_coal.says: Coal from {country} can reach {plant}
      milestone_bonus.says: the total count of the Milestone tiles at your markers on space {least_space} or higher

    events:
      place_boat.does: place a Boat
      place_boat.with.lane: on {lane}

    values:
      building_points.says: the VP that {building} scores

    verbs:
      draft_contracts.says: let each player, in reverse turn order, take an Initial Contract on show onto any Contract space
      fill_military_slot.says: put a random Military Contract on {slot}, with a random Military Technology of its level
      income_deal.says: advance {income} by 1 step
      thaler_deal.says: gain 2 Thaler
      uranium_deal.says: gain 1 Uranium

    nouns:
      my_sea_lane.one: intercity lane with your Boat
      my_sea_lane.many: intercity lanes with your Boats
      my_sea_lane.in: on {other}

with:
  solo:
    text:
      en:
        kinds:
          military_slots.subjects.baron_reward: baron

        functions:
          city_color.says: "{noun} of {city} (for the Baron, Gibraltar matches every colour)"
          baron_toll.says: the Baron's toll for {lane} (due only if a human's Boat is on it)
