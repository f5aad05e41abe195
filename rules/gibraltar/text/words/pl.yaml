# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    fields:
      prize: przypisana technologia wojskowa

    functions:
      english_coal.says: ilość węgla z Anglii dostępna dla {plant:gen}
      lane_numbered.says: "{noun} (numer: {number})"
      ships_coal.says: węgiel {~z} {country:gen} dociera do {plant:gen}

    events:
      place_boat.does: umieść statek
      place_boat.with.lane: na {lane:loc}
