# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    places:
      contract_draft.log.one: the Initial Contracts on show

    shipping_tiles:
      special_shipping.log.one: the Special Shipping tile

    kinds:
      military_slots.log.to: to {name}
      shipping_lanes.log.to: to {name}
      rail_spaces.log.minor_deal: ""
      shipping_lanes.log.called: the {noun} {name}
      contracts.log.state.prize: ""
      players.log.state.last_step_due: ""

    events:
      place_boat.log: "{player} places a Boat on {lane}."
      place_boat.log.covers: [place]

    procedures:
      recharge.log.steps.military_reward: Military Technology

    verbs:
      take_minor_deal.log.name: minor deal
      gain_military_technology.log.name: ""

with:
  solo:
    text:
      en:
        procedures.baron_place_boat.log:
          name: Place a Boat
          unmet.boat: "{player} places no Boat, since he has none left."
          unmet.lane: "{player} places no Boat, since he cannot pay for any of the emptiest lanes."

        verbs.baron_mission.log:
          name: Military Contract
          unmet.slot: "{player} fulfills no Military Contract, since none that is left has a low enough level."
