# `nucleum test` plays each of these on an empty table, where you start with 4 Thaler and 2 Workers.
scenarios:
  two_residences_fulfill_it:
    given: put_contract(MY1); put(residence_1, leipzig)
    steps:
      - cannot: fulfill_contract()
      - do: put(residence_2, dresden)
      - do: fulfill_contract()
      - expect: my vp is 3 and my worker is 3
