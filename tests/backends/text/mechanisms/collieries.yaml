format: 1
id: collieries
name: Collieries
requires: [base]

kinds:
  collieries:
    noun: colliery
    starts_in: side_board
    active: my colliery
    fields: {city: city, price: number = 3}
    state: {exhausted: flag}
collieries:
  CO1: {city: zwickau, modifies: {coal_discount: 1}}
  CO2: {city: leipzig, price: 4, after: {energize: if plant is riesa then gain 1 thaler}}
  CO3: {city: dresden, price: 5, modifies: {urbanize_discount: count(my mine)}}
verbs:
  prospect:
    name: Prospect
    takes: {discount: number = 0}
    do: >
      choose pit from colliery where it.owner is nothing and it.city is my network;
      pay (pit.price - discount) thaler; set pit.owner to me; move pit to player_board;
      announce prospect(pit)
  _dig: >
    choose pit from my colliery where not it.exhausted; set pit.exhausted to true; gain 2 thaler
events:
  prospect: {takes: {pit: colliery}}
add:
  decisions.main_action.options.prospect: prospect(discount = discount)
rules:
  digging:
    offers: {choose_turn: _dig()}
    after:
      recharge: for each my colliery do set it.exhausted to false
      prospect: if count(my colliery) >= 2 then gain 3 vp
action_tiles:
  COT1: {set: basic, ends: [{color: green, do: prospect(discount = 1)}, {color: white, do: urbanize()}]}
