format: 1
id: smog
name: Smog
requires: [base]

variables:
  pollution: number
  smoggy_city: city
add:
  kinds.players.state.has_filtered: flag
  kinds.cities.state.soot: number
rules:
  chimneys:
    after:
      energize: >
        if plant is not nuclear then { add 1 to pollution; add 1 to plant.soot };
        if pollution >= 5 then {
          set pollution to 0; set smoggy_city to plant;
          for each player do as it do lose 1 vp per my factory
        }
  filters:
    after:
      turn: set me.has_filtered to false
      urbanize: >
        if not me.has_filtered and city.soot > 0 then may {
          pay 2 thaler; set me.has_filtered to true; add -1 to city.soot; gain 2 vp
        }
  clean_air:
    scores: 2 * count(city holding my residence where it.soot is 0)
    modifies:
      building_points: if building.city is smoggy_city then -2 else 0
