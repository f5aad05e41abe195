buildings:
  residence_1:
    name: Residence I
    level: 1
    types: [residence]
    price: 2
    need: 2
    reward: advance(worker_income, 1)
    points: 1
  residence_2:
    name: Residence II
    level: 2
    types: [residence]
    price: 3
    need: 4
    reward: advance(worker_income, 2)
    points: 3
  residence_3:
    name: Residence III
    level: 3
    types: [residence]
    price: 4
    need: 6
    reward: advance(worker_income, 3)
    points: 5
  residence_4:
    name: Residence IV
    level: 4
    types: [residence, government]
    price: 5
    need: 8
    reward: advance(worker_income, 4)
    points: 2 * count(residence in network_around(this))
  factory_1:
    name: Factory I
    level: 1
    types: [factory]
    price: 2
    need: 3
    reward: advance(thaler_income, 1)
    points: 2
  factory_2:
    name: Factory II
    level: 2
    types: [factory]
    price: 3
    need: 5
    reward: advance(thaler_income, 2)
    points: 4
  factory_3:
    name: Factory III
    level: 3
    types: [factory]
    price: 4
    need: 7
    reward: advance(thaler_income, 3)
    points: 6
  factory_4:
    name: Factory IV
    level: 4
    types: [factory, government]
    price: 5
    need: 10
    reward: advance(thaler_income, 4)
    points: 2 * count(factory in network_around(this))
  laboratory_1:
    name: Laboratory I
    level: 1
    types: [laboratory]
    price: 2
    need: 3
    reward: unlock(1)
    points: 2
  laboratory_2:
    name: Laboratory II
    level: 2
    types: [laboratory]
    price: 3
    need: 6
    reward: unlock(2)
    points: 5
  laboratory_3:
    name: Laboratory III
    level: 3
    types: [laboratory]
    price: 4
    need: 9
    reward: unlock(3)
    points: 5
  laboratory_4:
    name: Laboratory IV
    level: 4
    types: [laboratory, government]
    price: 5
    need: 12
    reward: advance_any(3)
    points: 3 * count(laboratory in network_around(this))
