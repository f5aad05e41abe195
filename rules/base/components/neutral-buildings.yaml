neutral_buildings:
  N1:
    types: [residence]
    need: 2
    reward: gain 1 worker; advance(worker_income, 1)
  N2:
    types: [factory]
    need: 3
    reward: gain 2 thaler; advance(thaler_income, 2)
  N3:
    types: [laboratory]
    need: 2
    reward: unlock(1)
  N4:
    types: [residence]
    need: 3
    reward: gain 2 worker; advance(vp_income, 1)
    source: stand-in
  N5:
    types: [residence]
    need: 5
    reward: gain 2 vp; advance(worker_income, 2)
    source: stand-in
  N6:
    types: [factory]
    need: 2
    reward: gain 1 thaler; advance(thaler_income, 1)
    source: stand-in
  N7:
    types: [factory]
    need: 5
    reward: gain 4 thaler, 1 uranium
    source: stand-in
  N8:
    types: [laboratory]
    need: 4
    reward: gain 2 vp; unlock(1)
    source: stand-in
  N9:
    types: [laboratory]
    need: 6
    reward: unlock(2)
    source: stand-in
  N10:
    types: [government]
    need: 7
    reward: gain 4 vp; advance_any(2)
    source: stand-in
