# Coordinates are those of the real towns, so they only roughly follow the printed board.

cities:
  aussig: {name: Aussig, longitude: 1404, latitude: 5066}
  bautzen: {name: Bautzen, longitude: 1442, latitude: 5118}
  bruex: {name: Brüx, longitude: 1364, latitude: 5050}
  chemnitz: {name: Chemnitz, longitude: 1292, latitude: 5083}
  dresden: {name: Dresden, longitude: 1374, latitude: 5105}
  freiberg: {name: Freiberg, longitude: 1334, latitude: 5092}
  glashuette:
    name: Glashütte
    longitude: 1378
    latitude: 5085
    has_plant: true
    nucleum_bonus: gain 1 uranium
  goerlitz: {name: Görlitz, longitude: 1499, latitude: 5115}
  grimma:
    name: Grimma
    longitude: 1273
    latitude: 5124
    has_plant: true
    nucleum_bonus: gain 1 worker
  joachimsthal: {name: Joachimsthal, longitude: 1291, latitude: 5036}
  karlsbad: {name: Karlsbad, longitude: 1287, latitude: 5023}
  leipzig: {name: Leipzig, longitude: 1237, latitude: 5134}
  marienberg: {name: Marienberg, longitude: 1316, latitude: 5065}
  plauen:
    name: Plauen
    longitude: 1214
    latitude: 5050
    has_plant: true
    nucleum_bonus: take_free_tile()
    sources: {nucleum_bonus: stand-in}
  praha: {name: Praha, longitude: 1442, latitude: 5009}
  pressnitz: {name: Preßnitz, longitude: 1313, latitude: 5047}
  riesa:
    name: Riesa
    longitude: 1329
    latitude: 5131
    has_plant: true
    coal_only: true
  zittau:
    name: Zittau
    longitude: 1481
    latitude: 5090
    has_plant: true
    nucleum_bonus: gain 2 thaler
  zwickau: {name: Zwickau, longitude: 1250, latitude: 5072}
