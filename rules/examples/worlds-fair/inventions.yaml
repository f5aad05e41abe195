kinds:
  inventions:
    noun: invention
    starts_in: invention_pile
    active: my invention
    fields: {cost: number}

inventions:
  I1: {cost: 1, now: gain 3 thaler}
  I2: {cost: 1, now: gain 1 uranium}
  I3: {cost: 2, now: advance_any(2)}
  I4: {cost: 2, modifies: {coal_discount: 1}}
  I5: {cost: 2, after: {take_contract: gain 1 thaler}}
  I6: {cost: 3, modifies: {electricity: 1}}
  I7: {cost: 3, after: {lay_railway: gain 1 achievement}}
  I8: {cost: 3, now: unlock(2)}
  I9: {cost: 4, scores: 2 * count(my laboratory)}
