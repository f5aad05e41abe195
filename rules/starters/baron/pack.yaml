format: 1
id: my-pack
name: My Pack
requires: [solo]

# The Baron narrows down each choice by a list of preferences, from the top. `nucleum words solo` has them all.
add:
  priorities.baron_urbanize_city.prefer.MY_crowding:
    before: power_plant
    is: any(rival piece in it)      # "it" is the city. He now builds beside you whenever he can.

patch:
  settings.baron_starting_thaler: 5

# Abilities that only he has.
baron_rules:
  MY_prestige:
    name: Prestige
    after:
      urbanize: gain 1 vp
