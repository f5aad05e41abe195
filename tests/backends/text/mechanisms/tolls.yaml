format: 1
id: tolls
name: Tolls
requires: [base]

rules:
  tolls:
    after_anyone:
      urbanize: if actor is not me and any(my urban_building in city) then gain 1 thaler
      inaugurate: gain 1 vp per my railway in line
  royal_favour:
    after:
      urbanize: if city.capital then gain 2 achievement
      industrialize: if piece is turbine and none(rival turbine in city) then gain 1 uranium
      fulfill: if contract.tier is gold then repeat 2 do take_free_tile()
      lay_railway: if space.red then gain 1 thaler
  built_in:
    modifies:
      nucleums_at: if plant is riesa then 1 else 0
      electricity: if count(my turbine) >= 2 then 2 else 1
      fuel_links: line holding my railway
  royalties:
    after:
      energize: for each (rival turbine in plant) do as it.owner do gain 1 vp
  thrift:
    instead:
      recharge: recharge(); lose (my thaler / 2) thaler
      develop: if my worker is 0 then gain 1 worker else develop(discount = discount, free = free)
