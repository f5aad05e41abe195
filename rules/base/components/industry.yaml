mines:
  mine_1: {row: 1, workers: 1, capacity: 3}
  mine_2: {row: 2, workers: 2, capacity: 2}
  mine_3: {row: 3, workers: 2, capacity: 3}
  mine_4: {row: 4, workers: 3, capacity: 2}

turbines:
  turbine_1: {row: 1, workers: 1, pair_reward: gain 1 vp, modifies: {coal_discount: 1}}
  turbine_2: {row: 2, workers: 2, pair_reward: gain 2 vp, now: start_turbine_effect()}
  turbine_3: {row: 3, workers: 2, pair_reward: gain 5 vp, modifies: {electricity: 2}}
  turbine_4: {row: 4, workers: 3, pair_reward: unlock(3), modifies: {electricity: 1}}
