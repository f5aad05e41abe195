# The log. Model-translated.
text:
  cs:
    places:
      contract_draft.log.one: [vyložené počáteční kontrakty, vyložených počátečních kontraktů, vyložené počáteční kontrakty, vyložených počátečních kontraktech, vyloženými počátečními kontrakty]

    shipping_tiles:
      special_shipping.log.one: [speciální destička přepravy, speciální destičky přepravy, speciální destičku přepravy, speciální destičce přepravy, speciální destičkou přepravy]

    kinds:
      military_slots.log.to: na {name:acc}
      shipping_lanes.log.to: na {name:acc}
      shipping_lanes.log.called: "{noun} {name}"

    events:
      place_boat.log: "{player} umisťuje loď na {lane:acc}."

    procedures:
      recharge.log.steps.military_reward: vojenská technologie

    verbs:
      take_minor_deal.log.name: drobný bonus
      take_minor_deal.log.for: "{deed} jako drobný bonus."

with:
  solo:
    text:
      cs:
        procedures.baron_place_boat.log:
          name: Umístění lodě
          unmet.boat: "{player} neumisťuje loď, protože mu žádná nezbývá."
          unmet.lane: "{player} neumisťuje loď, protože nemůže zaplatit za žádnou z nejméně obsazených tras."

        verbs.baron_mission.log:
          name: vojenský kontrakt
          unmet.slot: "{player} neplní vojenský kontrakt, protože žádný ze zbylých nemá dost nízkou úroveň."
