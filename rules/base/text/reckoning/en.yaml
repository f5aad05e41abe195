# For rules that have no prose.
text:
  en:
    events.energize.calls.coal: the amount of Coal burnt
    events.energize.calls.rented: the number of Turbines rented
    procedures.energize.terms.most_burnt: as much Uranium as the electricity required calls for, your linked Mines hold, and the plant can burn
    kinds.rules.at_once: during setup, {action}
    procedures.energize.terms.unavoidable: as many of other players' Turbines as that Uranium needs
    procedures.energize.terms.discount_left: whatever is left of your discounts
    functions.total_score.label: total score
