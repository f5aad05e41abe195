format: 1
id: gibraltar
name: Gibraltar
requires: [special-buildings, auction, three-endings]
source: rulebook

remove:
  - contracts.C06
  - contracts.C13
  - contracts.C24
  - contracts.C26

contracts:
  C71:
    tier: silver
    needs: count(my urban_building in imperial city) >= 2
    reward: unlock(1)
  C72:
    tier: silver
    needs: connected(lisboa, madrid)
    reward: gain 4 vp; slot_reward()
  C73:
    tier: gold
    needs: connected(bilbao, valencia)
    reward: gain 6 vp; slot_reward(times = 2)
    ruling: A space's reward gained in this way brings no Contract, so nothing that follows taking one happens.
  C74:
    tier: gold
    needs: count(my energized urban_building in imperial city) >= 3
    reward: gain 5 vp; unlock(2)
  C75:
    tier: purple
    group: 1
    needs: all(imperial city, any(my energized urban_building in it))
    reward: gain 7 vp; unlock(3)
    sources: {group: stand-in}
  C76:
    tier: purple
    group: 3
    needs: connected(braga, malaga)
    reward: gain 10 vp; may contract_action()
    sources: {group: stand-in}

chapters:
  gibraltar:
    rank: 520
    shows:
      - procedures.place_boat
      - shipping_tiles
      - nouns.my_sea_lane
      - functions.english_coal
      - verbs.take_minor_deal
      - verbs.gain_military_technology
      - military_slots
      - military_technologies

panels:
  lanes:
    rank: 42
    rows: open shipping_lane
    columns: {boats: boat in it, number: it.number}
  military:
    rank: 62
    board: side_board
    details: true
    rows: (contract or technology) in military_slot
    by: it.military_slot.position
    columns: {uranium: it.military_slot.uranium}
