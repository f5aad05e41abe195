# A stand-in for the printed map, which we lack. It keeps every fact that the rulebook states.
source: stand-in

_shared:
  imperial_city: &imperial_city
    capital: true
    source: rulebook
    sources: {number: stand-in, color: stand-in, urban_sites: stand-in, mine_sites: stand-in}

maps:
  gibraltar_large:
    name: Gibraltar (3–4 players)
    fewest_players: 3
    most_players: 4
    flat_inauguration: true
    cities:
      braga:
        number: 1
        color: orange
        urban_sites: [{types: [residence]}, {types: [laboratory]}]
        mine_sites: [{extra_uranium: 1}, {red: true}, {}]
      bilbao:
        number: 2
        color: purple
        urban_sites:
          - {types: [factory]}
          - {types: [factory, laboratory]}
          - {types: [residence]}
          - {red: true}
      porto:
        number: 3
        color: green
        urban_sites:
          - {types: [residence]}
          - {types: [laboratory]}
          - {types: [factory]}
          - {red: true}
      zaragoza:
        number: 4
        color: white
        urban_sites: [{types: [factory]}, {red: true}]
        turbine_sites: [{}, {}, {red: true}, {four_players_only: true}]
      salamanca:
        number: 5
        color: purple
        mine_sites: [{}, {red: true, extra_uranium: 1}, {}, {red: true}]
      madrid:
        number: 6
        color: orange
        urban_sites:
          - {special_only: true}
          - {types: [residence, government]}
          - {types: [laboratory, government]}
          - {types: [factory]}
          - {types: [residence]}
          - {red: true}
      valencia:
        number: 7
        color: green
        urban_sites:
          - {types: [residence]}
          - {types: [factory, laboratory]}
          - {types: [government]}
          - {red: true}
      lisboa:
        number: 8
        color: white
        urban_sites:
          - {special_only: true}
          - {types: [residence, government]}
          - {types: [factory]}
          - {types: [laboratory]}
          - {red: true}
      cordoba:
        number: 9
        color: green
        urban_sites: [{types: [factory]}]
        mine_sites: [{}, {red: true, extra_uranium: 1}, {red: true}]
      sevilla:
        number: 10
        color: purple
        urban_sites: [{types: [laboratory]}, {red: true}]
        turbine_sites: [{}, {}, {red: true}, {red: true}, {four_players_only: true}]
      malaga:
        number: 11
        color: orange
        urban_sites: [{special_only: true}, {red: true}, {red: true}]
      gibraltar:
        number: 12
      tanger:
        number: 13
        color: white
        urban_sites: [{types: [residence]}, {types: [factory, laboratory]}]
      melilla:
        number: 14
        color: green
        urban_sites: [{types: [factory]}, {red: true}]
      fez:
        number: 15
        color: orange
        <<: *imperial_city
        urban_sites:
          - {types: [residence]}
          - {types: [laboratory, government]}
          - {types: [factory]}
          - {red: true}
      meknes:
        number: 16
        color: white
        <<: *imperial_city
        urban_sites: [{types: [factory]}, {types: [residence, laboratory]}]
        mine_sites: [{red: true, extra_uranium: 1}, {}, {red: true}]
      rabat:
        number: 17
        color: purple
        <<: *imperial_city
        urban_sites:
          - {special_only: true}
          - {types: [residence]}
          - {types: [government]}
          - {red: true}
      casablanca:
        number: 18
        color: white
        urban_sites: [{red: true}]
        turbine_sites: [{}, {}, {red: true}, {four_players_only: true}]
      marrakesh:
        number: 19
        color: green
        <<: *imperial_city
        urban_sites: [{types: [laboratory]}, {types: [residence, factory]}, {red: true}]
        mine_sites: [{}, {red: true}]
    lines:
      braga-porto: {joins: [braga, porto], spaces: 1}
      bilbao-zaragoza: {joins: [bilbao, zaragoza], spaces: 1}
      madrid-valencia: {joins: [madrid, valencia], spaces: [{red: true}]}
      cordoba-sevilla: {joins: [cordoba, sevilla], spaces: 1}
      cordoba-malaga: {joins: [cordoba, malaga], spaces: 1}
      malaga-gibraltar: {joins: [malaga, gibraltar], spaces: [{minor_deal: thaler_deal()}]}
      sevilla-gibraltar: {joins: [sevilla, gibraltar], spaces: [{minor_deal: thaler_deal()}]}
      fez-meknes: {joins: [fez, meknes], spaces: 1}
      meknes-rabat: {joins: [meknes, rabat], spaces: 1}
      rabat-casablanca: {joins: [rabat, casablanca], spaces: 1}
      tanger-rabat: {joins: [tanger, rabat], spaces: 1}
      porto-salamanca: {joins: [porto, salamanca], spaces: 2}
      salamanca-madrid: {joins: [salamanca, madrid], spaces: 2}
      madrid-zaragoza: {joins: [madrid, zaragoza], spaces: 2}
      zaragoza-valencia: {joins: [zaragoza, valencia], spaces: 2}
      porto-lisboa: {joins: [porto, lisboa], spaces: [{}, {minor_deal: income_deal(worker_income)}]}
      lisboa-sevilla: {joins: [lisboa, sevilla], spaces: [{}, {}]}
      bilbao-salamanca: {joins: [bilbao, salamanca], spaces: [{}, {}]}
      madrid-cordoba: {joins: [madrid, cordoba], spaces: [{}, {}]}
      melilla-fez: {joins: [melilla, fez], spaces: 2}
      tanger-fez: {joins: [tanger, fez], spaces: 2}
      casablanca-marrakesh: {joins: [casablanca, marrakesh], spaces: 2}
      braga-bilbao: {joins: [braga, bilbao], spaces: [{}, {minor_deal: uranium_deal()}, {}]}
      lisboa-madrid: {joins: [lisboa, madrid], spaces: [{}, {minor_deal: income_deal(thaler_income)}, {}]}
      valencia-malaga: {joins: [valencia, malaga], spaces: [{}, {minor_deal: income_deal(vp_income)}, {}]}
      meknes-marrakesh: {joins: [meknes, marrakesh], spaces: [{}, {minor_deal: uranium_deal()}, {}]}
    lanes:
      gibraltar-rabat-sea: {number: 1, joins: [gibraltar, rabat]}
      gibraltar-melilla-sea: {number: 2, joins: [gibraltar, melilla]}
      malaga-melilla-sea: {number: 3, joins: [malaga, melilla]}
      lisboa-casablanca-sea: {number: 4, joins: [lisboa, casablanca]}
      lisboa-gibraltar-sea: {number: 5, joins: [lisboa, gibraltar]}
      valencia-melilla-sea: {number: 6, joins: [valencia, melilla]}
      porto-bilbao-sea: {number: 7, joins: [porto, bilbao]}
      england-porto: {number: 8, joins: [porto], coal_from: england}
      tuerkiye-valencia: {number: 9, joins: [valencia], coal_from: tuerkiye}
      tuerkiye-malaga: {number: 10, joins: [malaga], coal_from: tuerkiye}
      england-bilbao: {permanent: true, joins: [bilbao], coal_from: england, source: rulebook}
      tuerkiye-melilla: {permanent: true, joins: [melilla], coal_from: tuerkiye, source: rulebook}
    coal_areas:
      tuerkiye:
        name: Türkiye
        source: rulebook
        sources: {wagons: stand-in}
        feeds: [melilla]
        wagons: by_players(8, 8, 10)

with:
  court:
    add:
      maps.gibraltar_large.lines.madrid-cordoba.spaces.1.minor_deal: politician_deal(capitalists)
      maps.gibraltar_large.lines.lisboa-sevilla.spaces.1.minor_deal: politician_deal(free_thinkers)
      maps.gibraltar_large.lines.bilbao-salamanca.spaces.1.minor_deal: politician_deal(communists)
      maps.gibraltar_large.lines.meknes-marrakesh.spaces.1.minor_deal: politician_deal(royalists)
