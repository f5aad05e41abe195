format: 1
id: my-pack
name: My Pack
requires: [base]

experiments:
  MY:

# Unlocking eight Technologies is an end condition, so an Experiment has eight.
technologies:
  MY1: {experiment: MY, level: 1, now: gain 4 thaler}                    # once, when it is unlocked
  MY2: {experiment: MY, level: 1, after: {urbanize: gain 1 thaler}}      # each time that you do this
  MY3: {experiment: MY, level: 1, modifies: {coal_discount: 1}}          # from now on
  MY4: {experiment: MY, level: 2, now: may industrialize(discount = 2)}
  MY5: {experiment: MY, level: 2, after: {fulfill: gain 1 worker}}
  MY6: {experiment: MY, level: 2, modifies: {electricity: 2}}
  MY7: {experiment: MY, level: 3, after: {lay_railway: gain 2 vp}}
  MY8: {experiment: MY, level: 3, scores: 3 * count(my mine)}            # at the end of the game

# It works once your second Turbine is built.
turbine_effects:
  MY_turbine: {experiment: MY, after: {energize: gain 2 thaler}}

# The tiles that you start with.
action_tiles:
  MY_1:
    set: starting
    experiment: MY
    ends:
      - {color: green, do: develop()}
      - {color: wild, do: subsidize_supplies()}
  MY_2:
    set: starting
    experiment: MY
    ends:
      - {color: orange, do: contract_action()}
      - {color: white, do: subsidize_thaler_income(1)}
  MY_3:
    set: starting
    experiment: MY
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize()}
  MY_4:
    set: starting
    experiment: MY
    ends:
      - {color: purple, do: energize()}
      - {color: green, do: subsidize_paid_income()}
  MY_directive:
    name: Special Directive
    set: starting
    experiment: MY
    never_railway: true
    ends:
      - do: main_action(discount = 1)
