format: 1
id: takeovers
name: Takeovers
requires: [base]

verbs:
  seize:
    do: >
      choose target from neutral_building in my network where not it.energized;
      let fee = 2 + target.need;
      pay fee thaler; set target.energized to true; resolve target.reward; gain (fee / 2) vp
  relocate:
    name: Relocate
    do: >
      choose shaft from my mine; choose spot from free mine_site in my network;
      set shaft.mine_site.taken to false; occupy(spot, shaft)
  scrap:
    name: Scrap
    do: choose tile from action_tile in hand; move tile to box; set tile.owner to nothing; gain 3 thaler; refill_market()
action_tiles:
  TK1: {set: advanced, ends: [{color: green, do: seize()}, {color: white, do: relocate()}]}
  TK2: {set: advanced, ends: [{color: green, do: scrap()}, {color: white, do: "pay 1 worker; gain 3 thaler"}]}
add:
  procedures.practice_table.steps.cash: {after: players, do: gain 1 thaler}
  procedures.energize.steps.prestige: {after: reward, do: if building is neutral_building and plant is building.city then gain 2 vp}
