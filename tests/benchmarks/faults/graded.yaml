# Three faults in each of five kinds: 3, 6 and 12 VP too many.
format: 1
id: graded
name: Faults of known size
requires: [base]

patch:
  contracts.C05.reward: gain 5 vp; unlock(1)
  contracts.C08.reward: gain 8 vp; unlock(1)
  contracts.C12.reward: gain 14 vp; unlock(1)

  contracts.C18.reward: gain 7 vp; unlock(2)
  contracts.C23.reward: gain 10 vp; unlock(2)
  contracts.C28.reward: gain 16 vp; unlock(2)

  technologies.A3.now: gain 3 vp; may urbanize(discount = 2)
  technologies.C3.now: gain 6 vp, 1 worker; take_free_tile()
  technologies.D3.now: gain 12 vp; may industrialize(anywhere = true)

  buildings.residence_1.points: 4
  buildings.factory_2.points: 10
  buildings.residence_2.points: 15

  # These pay at each use: 1, 2 and 4 VP.
  action_tiles.T06.ends: [{color: white, do: urbanize(); gain 1 vp}, {color: green, do: develop(discount = 1)}]
  action_tiles.T09.ends: [{color: wild, do: urbanize(); gain 2 vp}, {color: purple, do: subsidize_worker_income(1)}]
  action_tiles.T08.ends: [{color: white, do: urbanize(); gain 4 vp}, {color: purple, do: energize(extra_electricity = 1)}]
