text:
  en:
    kinds.cities.companion:
      ask.imperial: It is in an Imperial City

with:
  solo:
    text:
      en:
        verbs.take_minor_deal.companion:
          unless.resolve: His railway space shows a minor deal
          ask.resolve: What does the space show?
        procedures.baron_recharge.companion:
          ask.military.if: Is Gibraltar in one of his networks?
        verbs.baron_mission.companion:
          ask.resolve: Which space is it on?
          tell: Remove that Contract and its Technology from the map.
        procedures.baron_place_boat.companion:
          unless.lane.require: He has no Boat left
        functions.baron_toll.companion:
          ask.any: You have a Boat on that lane
