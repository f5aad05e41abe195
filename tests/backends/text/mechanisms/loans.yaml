format: 1
id: loans
name: Loans
requires: [base]

resources:
  bond:
settings:
  most_bonds: 3
  bond_thaler: 5
verbs:
  borrow:
    name: Borrow
    do: require my bond < most_bonds; gain 1 bond, bond_thaler thaler
  repay: choose number from 1 to my bond; pay (6 * number) thaler; lose number bond
add:
  decisions.choose_turn.options.borrow: borrow()
  procedures.recharge.steps.interest: {after: income, do: "lose 1 thaler per my mine; lose (my bond) thaler; may repay()"}
rules:
  debts:
    scores: -4 * my bond
