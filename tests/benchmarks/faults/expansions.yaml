# Faults in the expansions' kinds, in some of the base game's, and in a fan's own: relics.
format: 1
id: expansions
name: Faults in expansions
requires: [gibraltar, court]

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
  R6: {gift: gain 20 vp}

rules:
  digging:
    after:
      kings_day: try { draw found from relic in side_board; take found to player_board; resolve found.gift }

action_tiles:
  X1:
    set: basic
    ends: [{color: purple, do: industrialize()}, {color: wild, do: gain 10 vp}]

patch:
  agendas.AG1.scores: 4 * count(my fulfilled contract)
  agendas.AG6.scores: 0
  parties.capitalists.benefit: gain 8 vp
  military_technologies.T1B.now: gain 30 vp
  military_technologies.T3B.scores: 20 * count(my special_building)
  special_buildings.SB3.reward: gain 25 vp
  neutral_buildings.N2.reward: gain 20 vp
  buildings.residence_3.points: 25
  milestones.M8.counts: 4 * count(my built_mine)
  turbine_effects.C_turbine.after.energize: gain 6 vp
  technologies.C7.after.lay_railway: gain 10 vp
