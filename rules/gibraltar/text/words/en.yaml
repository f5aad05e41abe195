# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    fields:
      prize: paired Military Technology

    functions:
      english_coal.says: the Coal that England can send to {plant}
      lane_numbered.says: "{noun} numbered {number}"
      ships_coal.says: Coal from {country} can reach {plant}

    events:
      place_boat.does: place a Boat
      place_boat.with.lane: on {lane}

with:
  solo:
    text:
      en:
        kinds:
          military_slots.subjects.baron_reward: baron
