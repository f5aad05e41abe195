# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    fields:
      prize: přiřazená vojenská technologie

    functions:
      english_coal.says: množství uhlí z Anglie dostupné pro {plant:acc}
      lane_numbered.says: "{noun} číslo {number}"
      ships_coal.says: uhlí {~z} {country:gen} lze importovat do {plant:gen}

    events:
      place_boat.does: umístěte loď
      place_boat.with.lane: na {lane:acc}
