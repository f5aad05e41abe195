# The rulebook gives how many of these tiles there are, and not what they show.
source: stand-in

remove:
  - action_tiles.T12
  - action_tiles.T16
  - action_tiles.T20
  - action_tiles.T30
  - action_tiles.T35
  - action_tiles.T45
  - action_tiles.T48

# Each Experiment trades one starting tile for its Court version.
patch:
  action_tiles.A_4.ends.2: {color: orange, do: court_action()}
  action_tiles.B_3.ends.2: {color: orange, do: court_action()}
  action_tiles.C_1.ends.2: {color: orange, do: court_action()}
  action_tiles.D_1.ends.2: {color: orange, do: court_action()}
  action_tiles.F_4.ends.2: {color: orange, do: court_action()}

action_tiles:
  E_1:
    set: starting
    experiment: E
    ends:
      - {color: green, do: develop()}
      - {color: wild, do: subsidize_supplies()}
  E_2:
    set: starting
    experiment: E
    ends:
      - {color: orange, do: contract_action()}
      - {color: white, do: subsidize_thaler_income(1)}
  E_3:
    set: starting
    experiment: E
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize()}
  E_4:
    set: starting
    experiment: E
    ends:
      - {color: purple, do: energize()}
      - {color: orange, do: court_action()}
  E_directive:
    set: starting
    experiment: E
    source: rulebook
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
  CT1:
    set: basic
    ends:
      - {color: orange, do: court_action()}
      - {color: white, do: urbanize()}
  CT2:
    set: basic
    ends:
      - {color: green, do: court_action()}
      - {color: purple, do: industrialize()}
  CT3:
    set: basic
    ends:
      - {color: white, do: court_action()}
      - {color: green, do: develop()}
  CT4:
    set: advanced
    ends:
      - {color: wild, do: court_action()}
      - {color: white, do: urbanize(discount = 1)}
  CT5:
    set: advanced
    ends:
      - {color: orange, do: court_action()}
      - {color: purple, do: energize(extra_electricity = 1)}
  CT6:
    set: advanced
    ends:
      - {color: purple, do: court_action()}
      - {color: orange, do: contract_action(slot_rewards = 2)}
  CT7:
    set: advanced
    ends:
      - {color: green, do: court_action()}
      - {color: purple, do: industrialize(worker_discount = 1)}
  CT8:
    set: advanced
    ends:
      - {color: white, do: court_action()}
      - {color: green, do: develop(discount = 1)}
  CT9:
    set: advanced
    ends:
      - {color: wild, do: court_action()}
      - {color: orange, do: subsidize_achievements(1)}
  CT10:
    set: advanced
    ends:
      - {color: orange, do: court_action()}
      - {color: green, do: subsidize_vp_income(2)}
  CT11:
    set: advanced
    ends:
      - {color: purple, do: court_action()}
      - {color: purple, do: energize(discount = 1)}
  CT12:
    set: advanced
    ends:
      - {color: white, do: court_action()}
      - {color: purple, do: subsidize_worker_income(2)}
