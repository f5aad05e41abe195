setup_cards:
  S1:
    neutral: leipzig
    nucleum: grimma
    urban_rubble: [grimma, dresden, praha, praha]
    urban_rubble_for_three: [goerlitz]
    mine_rubble: [pressnitz, joachimsthal]
    mine_rubble_for_three: [karlsbad]
  S2:
    neutral: leipzig
    nucleum: zittau
    urban_rubble: [marienberg, bautzen, leipzig, praha]
    mine_rubble: [aussig, joachimsthal, bruex]
  S3:
    neutral: grimma
    nucleum: zittau
    urban_rubble: [dresden, dresden, leipzig, leipzig, zwickau]
    mine_rubble: [pressnitz, aussig]
  S4:
    neutral: chemnitz
    nucleum: glashuette
    urban_rubble: [grimma, riesa, plauen, freiberg]
    urban_rubble_for_three: [goerlitz]
    mine_rubble: [bruex, pressnitz]
  S5:
    neutral: freiberg
    nucleum: zittau
    urban_rubble: [riesa, freiberg, chemnitz]
    urban_rubble_for_three: [chemnitz, karlsbad]
    mine_rubble: [bruex, aussig]
  S6:
    ruling: This card adds no Rubble for three players, since its reported list needs more than the box holds.
    neutral: dresden
    nucleum: plauen
    urban_rubble: [marienberg, bautzen, grimma, riesa, zwickau]
    mine_rubble: [chemnitz, joachimsthal]
  S7:
    neutral: bautzen
    nucleum: plauen
    urban_rubble: [dresden, grimma]
    urban_rubble_for_three: [karlsbad, goerlitz, chemnitz]
    mine_rubble: [aussig, pressnitz]
    mine_rubble_for_three: [bruex]
  S8:
    neutral: dresden
    nucleum: glashuette
    urban_rubble: [marienberg, praha, praha, leipzig, leipzig]
    mine_rubble: [bruex, joachimsthal]
    mine_rubble_for_three: [karlsbad]
  S9:
    neutral: marienberg
    nucleum: grimma
    urban_rubble: [bautzen, plauen, praha, freiberg]
    urban_rubble_for_three: [goerlitz]
    mine_rubble: [aussig, joachimsthal]
    mine_rubble_for_three: [karlsbad]
  S10:
    neutral: zwickau
    nucleum: plauen
    urban_rubble: [leipzig, riesa, praha, zwickau, grimma]
    mine_rubble: [aussig, joachimsthal, pressnitz]
  S11:
    neutral: karlsbad
    nucleum: zittau
    urban_rubble: [leipzig, leipzig, dresden, dresden, marienberg]
    mine_rubble: [aussig, pressnitz, bruex]
  S12:
    neutral: praha
    nucleum: glashuette
    urban_rubble: [marienberg, chemnitz, bautzen, riesa]
    urban_rubble_for_three: [karlsbad]
    mine_rubble: [aussig, pressnitz, joachimsthal]
  S13:
    nucleum: grimma
    urban_rubble: [dresden, plauen, chemnitz, freiberg, grimma]
    mine_rubble: [aussig, pressnitz]
