text:
  cs:
    kinds.cities.companion:
      ask.imperial: Stojí v královském městě

with:
  solo:
    text:
      cs:
        verbs.take_minor_deal.companion:
          unless.resolve: Na zvoleném železničním poli je drobný bonus
          ask.resolve: Co je na tom poli?
        procedures.baron_recharge.companion:
          ask.military.if: Je Gibraltar v některé z jeho sítí?
        verbs.baron_mission.companion:
          ask.resolve: Na kterém poli leží?
          tell: Odstraňte z mapy tento kontrakt a jeho technologii.
        procedures.baron_place_boat.companion:
          unless.lane.require: Už nemá žádnou loď
        functions.baron_toll.companion:
          ask.any: Máte na této trase loď
