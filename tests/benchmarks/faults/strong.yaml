# Components that yield too many VP, by several amounts. Relics are a fan's own kind.
format: 1
id: strong
name: Strong faults
requires: [base]

kinds:
  relics:
    noun: relic
    starts_in: side_board
    fields: {gift: effect}

relics:
  R1: {gift: gain 2 vp}
  R2: {gift: gain 4 thaler}
  R3: {gift: gain 3 worker}
  R4: {gift: "gain 1 vp, 2 achievement"}
  R5: {gift: gain 3 vp}
  R6: {gift: gain 8 vp}
  R7: {gift: gain 20 vp}

rules:
  digging:
    after:
      kings_day: try { draw found from relic in side_board; take found to player_board; resolve found.gift }

contracts:
  X1: {tier: silver, needs: count(my urban_building) >= 2, reward: gain 10 vp}
  X2: {tier: silver, needs: count(my railway) >= 4, reward: gain 16 vp}

action_tiles:
  X3:
    set: basic
    ends: [{color: white, do: urbanize()}, {color: wild, do: gain 3 vp}]
  X4:
    set: basic
    ends: [{color: purple, do: industrialize()}, {color: wild, do: gain 8 vp}]

patch:
  contracts.C21.reward: gain 14 vp, 3 thaler
  contracts.C33.reward: gain 30 vp, 4 thaler
  technologies.C5.now: gain 10 vp
  technologies.B2.now: gain 18 vp
  technologies.A2.after.energize: gain 4 vp
  buildings.factory_2.points: 10
  buildings.residence_3.points: 20
  milestones.M7.counts: 2 * count(my turbine)
  milestones.M8.counts: 4 * count(my built_mine)
