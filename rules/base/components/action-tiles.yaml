# The tiles seen in photographs. Their ids are ours; the printed tiles have none that we know.

action_tiles:
  T01:
    set: basic
    ends:
      - {color: purple, do: energize(extra_electricity = 1)}
      - {color: green, do: develop()}
  T02:
    set: basic
    ends:
      - {color: white, do: urbanize(discount = 1)}
      - {color: orange, do: contract_action()}
  T03:
    set: basic
    ends:
      - {color: purple, do: energize(extra_electricity = 1)}
      - {color: wild, do: energize()}
  T04:
    set: basic
    ends:
      - {color: orange, do: contract_action(slot_rewards = 2)}
      - {color: wild, do: subsidize_achievements(1)}
  T05:
    set: basic
    ends:
      - {color: orange, do: contract_action()}
      - {color: purple, do: industrialize(worker_discount = 1)}
  T21:
    set: advanced
    ends:
      - {color: orange, do: subsidize_achievements(2)}
      - {color: green, do: develop(discount = 1)}
  T22:
    set: advanced
    ends:
      - {color: orange, do: subsidize_achievements(1)}
      - {color: purple, do: industrialize(worker_discount = 1)}
  T23:
    set: advanced
    ends:
      - {color: white, do: subsidize_thaler_income(2)}
      - {color: white, do: urbanize()}
  # These three lay in the market, and their sets are not known.
  T24:
    set: advanced
    sources: {set: stand-in}
    ends:
      - {color: wild, do: subsidize_achievements(1)}
      - {color: purple, do: industrialize(extra_uranium = 1)}
  T25:
    set: advanced
    sources: {set: stand-in}
    ends:
      - {color: orange, do: subsidize_achievements(1)}
      - {color: white, do: urbanize(discount = 1), source: stand-in}
  T26:
    set: advanced
    sources: {set: stand-in}
    ends:
      - {color: white, do: urbanize(discount = 1), source: stand-in}
      - {color: wild, do: urbanize()}
