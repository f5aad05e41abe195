# The 1–2 player side of the Saxony board. A stand-in site was hidden under a piece in the photographs.

maps:
  saxony_small:
    name: Saxony (1–2 players)
    fewest_players: 1
    most_players: 2
    cities:
      leipzig:
        number: 1
        color: white
        urban_sites:
          - {types: [residence]}
          - {types: [laboratory, government]}
          - {types: [residence, factory]}
          - {red: true}
      plauen:
        number: 2
        color: white
        urban_sites: [{types: [factory], source: stand-in}]
        turbine_sites: [{}, {}]
      dresden:
        number: 3
        color: orange
        urban_sites:
          - {types: [residence]}
          - {types: [residence, government]}
          - {types: [factory]}
          - {red: true}
      grimma:
        number: 4
        color: purple
        urban_sites: [{types: [residence], source: stand-in}, {types: [laboratory]}, {red: true}]
        turbine_sites: [{}]
      zittau:
        number: 5
        color: green
        turbine_sites: [{}, {red: true}, {red: true}]
      joachimsthal:
        number: 6
        color: orange
        mine_sites: [{extra_uranium: 1}, {red: true}]
      marienberg:
        number: 7
        color: green
        urban_sites: [{types: [factory, laboratory]}, {red: true}, {red: true}]
      praha:
        number: 8
        color: wild
        capital: true
        urban_sites: [{types: [residence]}, {types: [government]}, {red: true}, {red: true}]
      bautzen:
        number: 9
        color: white
        urban_sites: [{types: [factory, laboratory]}, {types: [residence], source: stand-in}]
      freiberg:
        number: 10
        color: orange
        urban_sites:
          - {types: [laboratory], source: stand-in}
          - {types: [residence, factory], source: stand-in}
      pressnitz:
        number: 11
        color: purple
        mine_sites: [{red: true, extra_uranium: 1}, {}]
      glashuette:
        number: 12
        color: white
        turbine_sites: [{}, {}, {red: true}, {red: true}]
      chemnitz:
        number: 13
        color: orange
        urban_sites: [{types: [factory, government], source: stand-in}]
        mine_sites: [{red: true}]
      bruex:
        number: 14
        color: green
        mine_sites: [{red: true, extra_uranium: 1}, {}, {}]
      riesa:
        number: 15
        color: green
        urban_sites: [{types: [factory]}, {types: [laboratory], source: stand-in}]
      aussig:
        number: 16
        color: purple
        mine_sites: [{}, {red: true}]
      zwickau:
        number: 17
        color: purple
        urban_sites:
          - {types: [residence]}
          - {types: [residence, laboratory]}
          - {types: [factory], source: stand-in}
          - {red: true}
    lines:
      leipzig-grimma: {joins: [leipzig, grimma], spaces: 1}
      grimma-freiberg: {joins: [grimma, freiberg], spaces: 1}
      riesa-dresden: {joins: [riesa, dresden], spaces: 1}
      freiberg-marienberg: {joins: [freiberg, marienberg], spaces: 1}
      dresden-glashuette: {joins: [dresden, glashuette], spaces: 1}
      dresden-bautzen: {joins: [dresden, bautzen], spaces: 1}
      bautzen-zittau: {joins: [bautzen, zittau], spaces: 1}
      zittau-aussig: {joins: [zittau, aussig], spaces: 1}
      bruex-praha: {joins: [bruex, praha], spaces: [{red: true}]}
      zwickau-joachimsthal: {joins: [zwickau, joachimsthal], spaces: 1}
      plauen-zwickau: {joins: [plauen, zwickau], spaces: 1}
      plauen-chemnitz: {joins: [plauen, chemnitz], spaces: 1}
      chemnitz-zwickau: {joins: [chemnitz, zwickau], spaces: 1}
      zwickau-marienberg: {joins: [zwickau, marienberg], spaces: 1}
      marienberg-pressnitz: {joins: [marienberg, pressnitz], spaces: 1}
      leipzig-riesa: {joins: [leipzig, riesa], spaces: 2}
      grimma-chemnitz: {joins: [grimma, chemnitz], spaces: 2}
      riesa-freiberg: {joins: [riesa, freiberg], spaces: 2}
      dresden-marienberg: {joins: [dresden, marienberg], spaces: 2}
      aussig-praha: {joins: [aussig, praha], spaces: 2}
      glashuette-bruex: {joins: [glashuette, bruex], spaces: 2}
      joachimsthal-praha: {joins: [joachimsthal, praha], spaces: 2}
      plauen-joachimsthal: {joins: [plauen, joachimsthal], spaces: 2}
    coal_areas:
      west: {feeds: [leipzig, plauen], wagons: 4}
      north_east: {feeds: [dresden], wagons: 4}
