# The rulebook gives how many of these tiles there are, and not what they show.
source: stand-in

action_tiles:
  F_1:
    set: starting
    experiment: F
    ends:
      - {color: green, do: develop()}
      - {color: white, do: subsidize_thaler_income(1)}
  F_2:
    set: starting
    experiment: F
    ends:
      - {color: orange, do: contract_action()}
      - {color: wild, do: subsidize_supplies()}
  F_3:
    set: starting
    experiment: F
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize()}
  F_4:
    set: starting
    experiment: F
    ends:
      - {color: purple, do: energize()}
      - {color: green, do: subsidize_paid_income()}
  F_directive:
    set: starting
    experiment: F
    source: rulebook
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
  F_chaining_1:
    set: special
    experiment: F
    chaining: true
    sources: {set: rulebook, experiment: rulebook, chaining: rulebook}
    ends:
      - do: develop(discount = 1)
  F_chaining_2:
    set: special
    experiment: F
    chaining: true
    sources: {set: rulebook, experiment: rulebook, chaining: rulebook}
    ends:
      - do: contract_action()
  F_chaining_3:
    set: special
    experiment: F
    chaining: true
    sources: {set: rulebook, experiment: rulebook, chaining: rulebook}
    ends:
      - do: subsidize_any_income()
