# Ours, to bring the box up to its 20 basic and 30 advanced tiles.
source: stand-in

action_tiles:
  T06:
    set: basic
    ends:
      - {color: white, do: urbanize()}
      - {color: green, do: develop(discount = 1)}
  T07:
    set: basic
    ends:
      - {color: white, do: urbanize(discount = 1)}
      - {color: purple, do: industrialize()}
  T08:
    set: basic
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: energize(extra_electricity = 1)}
  T09:
    set: basic
    ends:
      - {color: wild, do: urbanize()}
      - {color: purple, do: subsidize_worker_income(1)}
  T10:
    set: basic
    ends:
      - {color: purple, do: industrialize(extra_uranium = 1)}
      - {color: green, do: develop()}
  T11:
    set: basic
    ends:
      - {color: purple, do: industrialize(worker_discount = 1)}
      - {color: purple, do: energize()}
  T12:
    set: basic
    ends:
      - {color: purple, do: industrialize()}
      - {color: wild, do: contract_action()}
  T13:
    set: basic
    ends:
      - {color: wild, do: industrialize()}
      - {color: white, do: subsidize_thaler_income(1)}
  T14:
    set: basic
    ends:
      - {color: green, do: develop()}
      - {color: orange, do: contract_action(slot_rewards = 2)}
  T15:
    set: basic
    ends:
      - {color: green, do: develop(discount = 1)}
      - {color: wild, do: subsidize_supplies()}
  T16:
    set: basic
    ends:
      - {color: wild, do: develop()}
      - {color: green, do: subsidize_vp_income(1)}
  T17:
    set: basic
    ends:
      - {color: orange, do: contract_action()}
      - {color: purple, do: energize(discount = 1)}
  T18:
    set: basic
    ends:
      - {color: purple, do: energize()}
      - {color: orange, do: subsidize_achievements(1)}
  T19:
    set: basic
    ends:
      - {color: purple, do: energize(extra_electricity = 1)}
      - {color: white, do: subsidize_any_income()}
  T20:
    set: basic
    ends:
      - {color: white, do: urbanize()}
      - {color: green, do: subsidize_paid_income()}
  T27:
    set: advanced
    ends:
      - {color: white, do: urbanize(discount = 2)}
      - {color: orange, do: contract_action()}
  T28:
    set: advanced
    ends:
      - {color: white, do: urbanize(discount = 1)}
      - {color: purple, do: energize(extra_electricity = 1)}
  T29:
    set: advanced
    ends:
      - {color: white, do: urbanize(discount = 1)}
      - {color: purple, do: subsidize_worker_income(2)}
  T30:
    set: advanced
    ends:
      - {color: wild, do: urbanize()}
      - {color: green, do: develop()}
  T31:
    set: advanced
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize(extra_uranium = 1)}
  T32:
    set: advanced
    ends:
      - {color: purple, do: industrialize(worker_discount = 1)}
      - {color: wild, do: urbanize()}
  T33:
    set: advanced
    ends:
      - {color: purple, do: industrialize(worker_discount = 1)}
      - {color: green, do: subsidize_vp_income(2)}
  T34:
    set: advanced
    ends:
      - {color: purple, do: industrialize(extra_uranium = 1)}
      - {color: white, do: subsidize_thaler_income(2)}
  T35:
    set: advanced
    ends:
      - {color: purple, do: industrialize(extra_uranium = 1)}
      - {color: orange, do: contract_action(slot_rewards = 2)}
  T36:
    set: advanced
    ends:
      - {color: wild, do: industrialize()}
      - {color: purple, do: energize(extra_electricity = 1)}
  T37:
    set: advanced
    ends:
      - {color: green, do: develop(discount = 2)}
      - {color: purple, do: energize()}
  T38:
    set: advanced
    ends:
      - {color: green, do: develop(discount = 1)}
      - {color: wild, do: industrialize()}
  T39:
    set: advanced
    ends:
      - {color: green, do: develop(discount = 1)}
      - {color: wild, do: subsidize_worker_income(1)}
  T40:
    set: advanced
    ends:
      - {color: green, do: develop()}
      - {color: wild, do: subsidize_any_income()}
  T41:
    set: advanced
    ends:
      - {color: wild, do: develop()}
      - {color: white, do: urbanize(discount = 1)}
  T42:
    set: advanced
    ends:
      - {color: orange, do: contract_action(slot_rewards = 2)}
      - {color: white, do: subsidize_thaler_income(1)}
  T43:
    set: advanced
    ends:
      - {color: orange, do: contract_action(slot_rewards = 2)}
      - {color: wild, do: energize()}
  T44:
    set: advanced
    ends:
      - {color: wild, do: contract_action()}
      - {color: green, do: develop(discount = 1)}
  T45:
    set: advanced
    ends:
      - {color: orange, do: contract_action()}
      - {color: green, do: subsidize_vp_income(2)}
  T46:
    set: advanced
    ends:
      - {color: purple, do: energize(extra_electricity = 2)}
      - {color: green, do: subsidize_paid_income()}
  T47:
    set: advanced
    ends:
      - {color: purple, do: energize(extra_electricity = 2)}
      - {color: white, do: urbanize()}
  T48:
    set: advanced
    ends:
      - {color: purple, do: energize(extra_electricity = 1)}
      - {color: orange, do: subsidize_achievements(2)}
  T49:
    set: advanced
    ends:
      - {color: purple, do: energize(discount = 1)}
      - {color: wild, do: subsidize_supplies()}
  T50:
    set: advanced
    ends:
      - {color: wild, do: energize()}
      - {color: purple, do: subsidize_worker_income(2)}
