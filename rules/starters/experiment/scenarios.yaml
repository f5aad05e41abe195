# `nucleum test` plays each of these on an empty table, where you start with 4 Thaler and 2 Workers.
scenarios:
  the_second_technology_gives_a_thaler_back:
    given: put_unlocked(MY2)
    steps:
      - do: urbanize()
      - choose: [residence_1, leipzig.urban_site.1]
      - expect: my thaler is 4 - 2 + 1
