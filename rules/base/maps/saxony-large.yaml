# The 3–4 player side of the Saxony board. A stand-in site was hidden under a piece in the photographs.

maps:
  saxony_large:
    name: Saxony (3–4 players)
    fewest_players: 3
    most_players: 4
    flat_inauguration: true
    cities:
      leipzig:
        number: 1
        color: white
        urban_sites:
          - {types: [residence]}
          - {types: [residence, factory]}
          - {types: [government]}
          - {types: [factory], source: stand-in}
          - {types: [laboratory], source: stand-in}
          - {types: [laboratory, government], source: stand-in}
          - {red: true, source: stand-in}
      plauen:
        number: 2
        color: white
        urban_sites: [{red: true}, {red: true}]
        turbine_sites: [{}, {}]
      dresden:
        number: 3
        color: orange
        urban_sites:
          - {types: [residence]}
          - {types: [residence, government]}
          - {types: [government]}
          - {types: [factory]}
          - {red: true, source: stand-in}
      grimma:
        number: 4
        color: purple
        urban_sites:
          - {red: true}
          - {types: [residence], source: stand-in}
          - {types: [laboratory], source: stand-in}
        turbine_sites: [{red: true}, {source: stand-in}, {four_players_only: true}]
      goerlitz:
        number: 5
        color: green
        urban_sites:
          - {red: true}
          - {types: [residence], source: stand-in}
          - {types: [factory, laboratory], source: stand-in}
      joachimsthal:
        number: 6
        color: orange
        mine_sites: [{extra_uranium: 1}, {}, {red: true, source: stand-in}]
      aussig:
        number: 7
        color: white
        mine_sites:
          - {source: stand-in}
          - {red: true, source: stand-in}
          - {red: true, source: stand-in}
      marienberg:
        number: 8
        color: green
        urban_sites: [{types: [factory, laboratory]}, {types: [residence], source: stand-in}]
      karlsbad:
        number: 9
        color: purple
        urban_sites: [{types: [factory]}, {types: [laboratory]}]
        mine_sites: [{red: true, extra_uranium: 1}, {red: true, extra_uranium: 1}]
      praha:
        number: 10
        color: wild
        capital: true
        urban_sites:
          - {types: [government]}
          - {types: [residence], source: stand-in}
          - {types: [factory, laboratory], source: stand-in}
          - {red: true, source: stand-in}
          - {red: true, source: stand-in}
      freiberg:
        number: 11
        color: orange
        urban_sites: [{types: [laboratory]}, {red: true}, {red: true}]
      bautzen:
        number: 12
        color: white
        urban_sites:
          - {types: [factory, laboratory], source: stand-in}
          - {types: [residence], source: stand-in}
      bruex:
        number: 13
        color: green
        mine_sites: [{}, {}, {red: true, extra_uranium: 1}, {red: true, source: stand-in}]
      chemnitz:
        number: 14
        color: orange
        urban_sites: [{types: [factory]}, {types: [government]}, {red: true}]
        mine_sites: [{red: true}]
      riesa:
        number: 15
        color: green
        urban_sites: [{types: [residence]}, {types: [factory]}, {red: true}]
      zittau:
        number: 16
        color: purple
        turbine_sites: [{red: true}, {red: true}, {source: stand-in}, {four_players_only: true}]
      pressnitz:
        number: 17
        color: purple
        mine_sites: [{red: true}, {red: true, extra_uranium: 1}, {source: stand-in}]
      glashuette:
        number: 18
        color: white
        turbine_sites: [{}, {}, {red: true}, {red: true}, {four_players_only: true}]
      zwickau:
        number: 19
        color: purple
        urban_sites:
          - {types: [residence]}
          - {types: [residence, laboratory]}
          - {types: [factory]}
          - {red: true}
    lines:
      leipzig-grimma: {joins: [leipzig, grimma], spaces: [{red: true}]}
      grimma-freiberg: {joins: [grimma, freiberg], spaces: 1}
      freiberg-marienberg: {joins: [freiberg, marienberg], spaces: 1}
      dresden-bautzen: {joins: [dresden, bautzen], spaces: 1}
      bautzen-goerlitz: {joins: [bautzen, goerlitz], spaces: 1}
      goerlitz-zittau: {joins: [goerlitz, zittau], spaces: 1}
      zittau-aussig: {joins: [zittau, aussig], spaces: 1}
      bruex-glashuette: {joins: [bruex, glashuette], spaces: 1}
      chemnitz-zwickau: {joins: [chemnitz, zwickau], spaces: 1}
      chemnitz-marienberg: {joins: [chemnitz, marienberg], spaces: 1}
      zwickau-joachimsthal: {joins: [zwickau, joachimsthal], spaces: 1}
      grimma-chemnitz: {joins: [grimma, chemnitz], spaces: 2}
      freiberg-riesa: {joins: [freiberg, riesa], spaces: 2}
      riesa-dresden: {joins: [riesa, dresden], spaces: 2}
      bautzen-zittau: {joins: [bautzen, zittau], spaces: 2}
      aussig-praha: {joins: [aussig, praha], spaces: 2}
      dresden-glashuette: {joins: [dresden, glashuette], spaces: 2}
      dresden-marienberg: {joins: [dresden, marienberg], spaces: 2}
      marienberg-bruex: {joins: [marienberg, bruex], spaces: 2}
      marienberg-pressnitz: {joins: [marienberg, pressnitz], spaces: 2}
      pressnitz-praha: {joins: [pressnitz, praha], spaces: 2}
      plauen-karlsbad: {joins: [plauen, karlsbad], spaces: 2}
      leipzig-riesa: {joins: [leipzig, riesa], spaces: 3}
      karlsbad-praha: {joins: [karlsbad, praha], spaces: 3}
      plauen-joachimsthal: {joins: [plauen, joachimsthal], spaces: 3}
      plauen-chemnitz: {joins: [plauen, chemnitz], spaces: 3}
    coal_areas:
      west:
        feeds: [leipzig, plauen]
        wagons: by_players(6, 6, 7)
      north_east:
        feeds: [riesa, goerlitz]
        wagons: by_players(5, 5, 6)
