format: 1
id: harbours
name: Harbours
requires: [base]

add:
  kinds.cities.fields.river: flag
  kinds.cities.state.harbour_master: player
  procedures.setup.steps.cargo: {after: map, do: "for each river city do deal(2, crate in box, it)"}
  cities.dresden.river: true
  cities.riesa.river: true
kinds:
  crates:
    noun: crate
    starts_in: box
    fields: {worth: number}
crates:
  small_crate: {copies: 3, worth: 1}
  large_crate: {copies: 2, worth: 3}
values:
  harbour_fee: {is: 2, floor: 0}
rules:
  docking:
    after:
      urbanize: >
        if city.river then {
          if city.harbour_master is nothing then set city.harbour_master to me;
          may { pay harbour_fee thaler; choose load from crate in city; move load to hand; set load.owner to me }
        }
      recharge: gain sum(my crate, it.worth) thaler
    scores: 4 * count(city where it.harbour_master is me)
technologies:
  HB1: {experiment: A, level: 1, modifies: {harbour_fee: -1}}
