# Only C08 and C33 are known to carry their printed ids.

contracts:
  C01:
    tier: initial
    needs: count(my piece in white city) >= 2
    reward: unlock(1)
  C02:
    tier: initial
    needs: count(my piece in green city) >= 2
    reward: unlock(1)
    sources: {needs: stand-in}
  C03:
    tier: initial
    needs: count(my piece in orange city) >= 2
    reward: unlock(1)
    sources: {needs: stand-in}
  C04:
    tier: initial
    needs: count(my piece in purple city) >= 2
    reward: unlock(1)
    sources: {needs: stand-in}
  C05:
    tier: silver
    needs: count(my residence) >= 2
    reward: gain 2 vp; unlock(1)
    source: stand-in
  C06:
    tier: silver
    needs: any(my urban_building in praha)
    reward: unlock(1)
  C07:
    tier: silver
    needs: count(my laboratory) >= 2
    reward: gain 2 vp; unlock(1)
    source: stand-in
  C08:
    tier: silver
    needs: count(my railway) >= 5
    reward: gain 2 vp; unlock(1)
  C09:
    tier: silver
    needs: my achievement >= 6
    reward: gain 3 vp; unlock(1)
    sources: {reward: stand-in}
  C10:
    tier: silver
    needs: count(my mine) >= 2
    reward: gain 3 vp, 2 thaler
    source: stand-in
  C11:
    tier: silver
    needs: count(my turbine) >= 2
    reward: gain 3 vp, 1 worker
    source: stand-in
  C12:
    tier: silver
    needs: count(my factory) >= 2
    reward: gain 2 vp; unlock(1)
  C13:
    tier: silver
    needs: count(my kept_tile) >= 8
    reward: gain 2 vp; unlock(1)
    source: stand-in
  C14:
    tier: silver
    needs: count(my energized urban_building) >= 2
    reward: gain 2 vp, 1 uranium; advance_any(1)
    source: stand-in
  C15:
    tier: silver
    needs: largest_network >= 4
    reward: gain 3 vp; advance(vp_income, 1)
    source: stand-in
  C16:
    tier: silver
    needs: count(city holding my piece) >= 4
    reward: gain 2 vp; unlock(1)
    source: stand-in
  C17:
    tier: silver
    needs: my uranium >= 3
    reward: gain 2 vp, 2 worker
    source: stand-in
  C18:
    tier: gold
    needs: count(my residence) >= 3
    reward: gain 4 vp; unlock(2)
    sources: {reward: stand-in}
  C19:
    tier: gold
    needs: count(my factory) >= 3
    reward: gain 4 vp; unlock(2)
    source: stand-in
  C20:
    tier: gold
    needs: count(my laboratory) >= 3
    reward: gain 4 vp; unlock(2)
    source: stand-in
  C21:
    tier: gold
    needs: count(my energized urban_building) >= 4
    reward: gain 5 vp, 3 thaler
  C22:
    tier: gold
    needs: count(my turbine) >= 3
    reward: gain 5 vp, 2 worker
  C23:
    tier: gold
    needs: count(my railway) >= 8
    reward: gain 4 vp; unlock(2)
    sources: {tier: stand-in, reward: stand-in}
  C24:
    tier: gold
    needs: count(my kept_tile) >= 11
    reward: gain 3 vp; unlock(2)
    source: stand-in
  C25:
    tier: gold
    needs: my achievement >= 11
    reward: gain 3 vp; unlock(2)
    source: stand-in
  C26:
    tier: gold
    needs: any(my energized urban_building in praha)
    reward: gain 4 thaler; unlock(2)
  C27:
    tier: gold
    needs: largest_network >= 7
    reward: gain 5 vp; advance_any(2)
    source: stand-in
  C28:
    tier: gold
    needs: count(city holding my piece) >= 6
    reward: gain 4 vp; unlock(2)
    source: stand-in
  C29:
    tier: gold
    needs: count(my energized residence) >= 2
    reward: gain 5 vp; advance(worker_income, 2)
    source: stand-in
  C30:
    tier: gold
    needs: count(my energized factory) >= 2
    reward: gain 5 vp; advance(thaler_income, 2)
    source: stand-in
  C31:
    tier: gold
    needs: count(my energized laboratory) >= 2
    reward: gain 5 vp; advance(vp_income, 2)
    source: stand-in
  C32:
    tier: gold
    needs: any(my energized government_building)
    reward: gain 3 vp; unlock(2)
    source: stand-in
  C33:
    tier: gold
    needs: count(my mine) >= 3
    reward: gain 6 vp, 4 thaler
  C34:
    tier: gold
    needs: count(my fulfilled contract) >= 4
    reward: gain 4 vp, 2 uranium
    source: stand-in
  C35:
    tier: gold
    needs: count(my urban_building) >= 6
    reward: gain 4 vp; unlock(2)
    source: stand-in
  C36:
    tier: purple
    group: 1
    needs: count(my factory) >= 4
    reward: gain 5 vp; unlock(3)
    sources: {group: stand-in}
  C37:
    tier: purple
    group: 1
    needs: count(my residence) >= 4
    reward: gain 6 vp; unlock(3)
    sources: {group: stand-in}
  C38:
    tier: purple
    group: 1
    needs: count(my laboratory) >= 4
    reward: gain 5 vp; unlock(3)
    source: stand-in
  C39:
    tier: purple
    group: 1
    needs: count(my government_building) >= 3
    reward: gain 6 vp; unlock(3)
    sources: {group: stand-in}
  C40:
    tier: purple
    group: 1
    needs: count(my urban_building) >= 9
    reward: gain 12 vp
    source: stand-in
  C41:
    tier: purple
    group: 2
    needs: my achievement >= 17
    reward: gain 4 vp; unlock(3)
    sources: {group: stand-in}
  C42:
    tier: purple
    group: 2
    needs: count(my turbine) >= 4
    reward: gain 6 vp; unlock(3)
    sources: {tier: stand-in, reward: stand-in, group: stand-in}
  C43:
    tier: purple
    group: 2
    needs: count(my mine) >= 4
    reward: gain 6 vp; unlock(3)
    source: stand-in
  C44:
    tier: purple
    group: 2
    needs: count(my energized urban_building) >= 6
    reward: gain 5 vp; unlock(3)
    source: stand-in
  C45:
    tier: purple
    group: 2
    needs: my uranium >= 8
    reward: gain 11 vp
    source: stand-in
  C46:
    tier: purple
    group: 3
    needs: count(my fulfilled contract) >= 8
    reward: gain 12 vp
    sources: {group: stand-in}
  C47:
    tier: purple
    group: 3
    needs: count(my railway) >= 11
    reward: gain 12 vp
    sources: {needs: stand-in, reward: stand-in, group: stand-in}
  C48:
    tier: purple
    group: 3
    needs: largest_network >= 10
    reward: gain 5 vp; unlock(3)
    source: stand-in
  C49:
    tier: purple
    group: 3
    needs: count(city holding my piece) >= 9
    reward: gain 12 vp
    source: stand-in
  C50:
    tier: purple
    group: 3
    needs: count(my unlocked technology) >= 6
    reward: gain 11 vp
    source: stand-in
