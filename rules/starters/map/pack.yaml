format: 1
id: my-pack
name: My Pack
requires: [base]

# Coordinates place the cities on the printed map. Any scale will do.
cities:
  nordhafen: {name: Nordhafen, longitude: 20, latitude: 90}
  altmarkt: {name: Altmarkt, longitude: 50, latitude: 60}
  erzberg: {name: Erzberg, longitude: 15, latitude: 20}
  westwerk: {name: Westwerk, longitude: 0, latitude: 55, has_plant: true, nucleum_bonus: gain 2 thaler}
  ostwerk: {name: Ostwerk, longitude: 90, latitude: 70, has_plant: true, nucleum_bonus: gain 1 worker}
  seeburg: {name: Seeburg, longitude: 75, latitude: 15}

# A new map takes the place of Saxony. A full game wants about 17 cities.
maps:
  MY_map:
    name: My Pack
    fewest_players: 1
    most_players: 4
    cities:
      nordhafen:
        number: 1
        color: white
        urban_sites: [{types: [residence]}, {types: [factory, laboratory]}, {red: true}]
      altmarkt:
        number: 2
        color: wild
        capital: true
        urban_sites: [{types: [government]}, {types: [residence]}, {types: [factory]}, {red: true}]
      erzberg:
        number: 3
        color: orange
        mine_sites: [{extra_uranium: 1}, {}, {red: true}]
      westwerk: {number: 4, color: purple, turbine_sites: 2}
      ostwerk: {number: 5, color: green, turbine_sites: 2, mine_sites: 1}
      seeburg:
        number: 6
        color: purple
        urban_sites: [{types: [laboratory]}, {types: [residence, factory]}]
    lines:
      nordhafen-westwerk: {joins: [nordhafen, westwerk], spaces: 1}
      nordhafen-altmarkt: {joins: [nordhafen, altmarkt], spaces: 2}
      westwerk-erzberg: {joins: [westwerk, erzberg], spaces: 1}
      erzberg-seeburg: {joins: [erzberg, seeburg], spaces: 2}
      altmarkt-ostwerk: {joins: [altmarkt, ostwerk], spaces: 1}
      ostwerk-seeburg: {joins: [ostwerk, seeburg], spaces: [{red: true}]}
    coal_areas:
      harbour: {feeds: [nordhafen, ostwerk], wagons: 4}

# These take the place of Saxony's too. Setup draws four; Court of Progress needs twelve.
setup_cards:
  MY1: {neutral: nordhafen, nucleum: westwerk, urban_rubble: [altmarkt], mine_rubble: [erzberg]}
  MY2: {neutral: altmarkt, nucleum: ostwerk, urban_rubble: [nordhafen]}
  MY3: {neutral: seeburg, nucleum: westwerk, urban_rubble: [altmarkt]}
  MY4: {nucleum: ostwerk, urban_rubble: [seeburg], mine_rubble: [ostwerk]}

# The Contracts that this map is too small for, or that name Praha.
remove:
  - contracts.C06
  - contracts.C24
  - contracts.C26
  - contracts.C49
