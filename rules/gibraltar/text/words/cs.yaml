# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    fields:
      prize: přiřazená vojenská technologie

    functions:
      english_coal.says: množství uhlí z Anglie dostupné pro {plant:acc}
      lane_numbered.says: "{noun} číslo {number}"
      ships_coal.says: uhlí {~z} {country:gen} lze importovat do {plant:gen}
      milestone_bonus.says: celková hodnota destiček cílů u vašich žetonů na polích od {least_space} výše

    events:
      place_boat.does: umístěte loď
      place_boat.with.lane: na {lane:acc}

    values:
      building_points.says: počet VB za {building:acc}

    verbs:
      draft_contracts.says: proveďte výběr vyložených počátečních kontraktů v opačném pořadí hráčů
      fill_military_slot.says: umístěte na {slot:acc} náhodný vojenský kontrakt a náhodnou vojenskou technologii úrovně tohoto pole
      income_deal.says: zvyšte {income:acc} o 1 pole
      thaler_deal.says: získejte 2 tolary
      uranium_deal.says: získejte 1 uran

    nouns:
      my_sea_lane.gender: feminine
      my_sea_lane.one:
        [trasa mezi městy s vaší lodí, trasy mezi městy s vaší lodí, trasu mezi městy s vaší lodí, trase mezi městy s vaší lodí, trasou mezi městy s vaší lodí]
      my_sea_lane.many:
        [trasy mezi městy s vašimi loděmi, tras mezi městy s vašimi loděmi, trasy mezi městy s vašimi loděmi, trasách mezi městy s vašimi loděmi, trasami mezi městy s vašimi loděmi]
      my_sea_lane.in: na {other:loc}

with:
  solo:
    text:
      cs:
        functions:
          city_color.says: "{noun} {city:gen} (pro Barona má Gibraltar všechny barvy)"
          baron_toll.says: Baronův poplatek za {lane:acc} (jen je-li tam loď lidského hráče)
