# `nucleum test` plays each of these on an empty table.
scenarios:
  everyone_starts_richer:
    steps:
      - expect: my thaler is 6
  a_recharge_brings_one_more_worker:
    steps:
      - do: announce recharge()
      - expect: my worker is 2 + 1
