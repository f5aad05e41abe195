# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    fields:
      prize: przypisana technologia wojskowa

    functions:
      english_coal.says: ilość węgla z Anglii dostępna dla {plant:gen}
      lane_numbered.says: "{noun} (numer: {number})"
      ships_coal.says: węgiel {~z} {country:gen} dociera do {plant:gen}
      milestone_bonus.says: łączna wartość żetonów sukcesu przy twoich znacznikach na polach od {least_space} wzwyż

    events:
      place_boat.does: umieść statek
      place_boat.with.lane: na {lane:loc}

    values:
      building_points.says: liczba PZ za {building:acc}

    verbs:
      draft_contracts.says: rozegraj wybór odkrytych początkowych kontraktów w odwrotnej kolejności rozgrywki
      fill_military_slot.says: umieść na {slot:loc} losowy kontrakt wojskowy i losową technologię wojskową poziomu tego pola
      income_deal.says: zwiększ {income:acc} o 1 pole
      thaler_deal.says: otrzymaj 2 talary
      uranium_deal.says: otrzymaj 1 kostkę uranu

    nouns:
      my_sea_lane.gender: masculine
      my_sea_lane.one:
        [szlak między miastami z twoim statkiem, szlaku między miastami z twoim statkiem, szlak między miastami z twoim statkiem, szlaku między miastami z twoim statkiem, szlakiem między miastami z twoim statkiem]
      my_sea_lane.many:
        [szlaki między miastami z twoimi statkami, szlaków między miastami z twoimi statkami, szlaki między miastami z twoimi statkami, szlakach między miastami z twoimi statkami, szlakami między miastami z twoimi statkami]
      my_sea_lane.in: na {other:loc}

with:
  solo:
    text:
      pl:
        functions:
          city_color.says: "{noun} {city:gen} (dla Barona Gibraltar pasuje do każdego koloru)"
          baron_toll.says: opłata Barona za {lane:acc} (tylko jeśli jest tam statek człowieka)
