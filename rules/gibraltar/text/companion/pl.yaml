text:
  pl:
    kinds.cities.companion:
      ask.imperial: Stoi w mieście cesarskim

with:
  solo:
    text:
      pl:
        verbs.take_minor_deal.companion:
          unless.resolve: Na jego polu torów jest drobny bonus
          ask.resolve: Co widać na tym polu?
        procedures.baron_recharge.companion:
          ask.military.if: Czy Gibraltar jest w którejś z jego sieci?
        verbs.baron_mission.companion:
          ask.resolve: Na którym polu leży?
          tell: Usuń z mapy ten kontrakt i jego technologię.
        procedures.baron_place_boat.companion:
          unless.lane.require: Nie ma już żadnego statku
        functions.baron_toll.companion:
          ask.any: Masz statek na tym szlaku
