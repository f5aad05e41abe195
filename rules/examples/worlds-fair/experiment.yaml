experiments:
  W:

technologies:
  W1: {experiment: W, level: 1, now: gain 3 blueprint}
  W2: {experiment: W, level: 1, after: {exhibit: gain 2 thaler}}
  W3: {experiment: W, level: 1, after: {urbanize: gain 1 blueprint}}
  W4: {experiment: W, level: 2, now: exhibit(discount = 2)}
  W5: {experiment: W, level: 2, after: {exhibit: advance_any(1)}}
  W6: {experiment: W, level: 2, after: {energize: "may { pay 1 blueprint; gain 3 vp }"}}
  W7: {experiment: W, level: 3, modifies: {electricity: count(my invention)}}
  W8:
    experiment: W
    level: 3
    scores: tiers(count(my invention), [2, 4, 5], [4, 10, 21])

turbine_effects:
  W_turbine: {experiment: W, after: {energize: gain 1 blueprint}}

action_tiles:
  W_1:
    set: starting
    experiment: W
    ends:
      - {color: green, do: develop()}
      - {color: wild, do: subsidize_supplies()}
  W_2:
    set: starting
    experiment: W
    ends:
      - {color: orange, do: contract_action()}
      - {color: white, do: exhibit()}
  W_3:
    set: starting
    experiment: W
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize()}
  W_4:
    set: starting
    experiment: W
    ends:
      - {color: purple, do: energize()}
      - {color: green, do: subsidize_paid_income()}
  W_directive:
    set: starting
    experiment: W
    never_railway: true
    ends:
      - do: main_action(discount = 1)
