# The log. Model-translated.
text:
  pl:
    places:
      contract_draft.log.one: [odkryte kontrakty początkowe, odkrytych kontraktów początkowych, odkryte kontrakty początkowe, odkrytych kontraktach początkowych, odkrytymi kontraktami początkowymi]

    shipping_tiles:
      special_shipping.log.one: [specjalna płytka morskiej dostawy, specjalnej płytki morskiej dostawy, specjalną płytkę morskiej dostawy, specjalnej płytce morskiej dostawy, specjalną płytką morskiej dostawy]

    kinds:
      military_slots.log.to: na {name:acc}
      shipping_lanes.log.to: na {name:acc}
      shipping_lanes.log.called: "{noun} {name}"

    events:
      place_boat.log: "{player} umieszcza statek na {lane:loc}."

    procedures:
      recharge.log.steps.military_reward: technologia wojskowa

    verbs:
      take_minor_deal.log.name: drobny bonus
      take_minor_deal.log.for: "{deed} jako drobny bonus."

with:
  solo:
    text:
      pl:
        procedures.baron_place_boat.log:
          name: Umieszczenie statku
          unmet.boat: "{player} nie umieszcza statku, bo nie ma już żadnego."
          unmet.lane: "{player} nie umieszcza statku, bo nie stać go na żaden z najmniej zajętych szlaków."

        verbs.baron_mission.log:
          name: kontrakt wojskowy
          unmet.slot: "{player} nie wypełnia kontraktu wojskowego, bo żaden z pozostałych nie ma dość niskiego poziomu."
