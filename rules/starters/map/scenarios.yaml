# `nucleum test` plays each of these on an empty table, where you start with 4 Thaler and 2 Workers.
scenarios:
  a_line_brings_power_to_nordhafen:
    given: put(residence_1, nordhafen)
    steps:
      - cannot: energize()
      - do: put_line(nordhafen, westwerk)
      - do: energize()
      - expect: residence_1.energized
