# Coordinates are those of the real towns. The rulebook names all but the stand-ins.

cities:
  bilbao: {name: Bilbao, longitude: -293, latitude: 4326}
  braga: {name: Braga, longitude: -843, latitude: 4155}
  casablanca:
    name: Casablanca
    longitude: -759
    latitude: 3357
    has_plant: true
    nucleum_bonus: either unlock(1) or gain 1 uranium
    source: stand-in
    sources: {nucleum_bonus: rulebook}
  cordoba: {name: Córdoba, longitude: -478, latitude: 3789, source: stand-in}
  fez: {name: Fez, longitude: -500, latitude: 3403}
  gibraltar: {name: Gibraltar, longitude: -535, latitude: 3614}
  lisboa: {name: Lisboa, longitude: -914, latitude: 3872}
  madrid: {name: Madrid, longitude: -370, latitude: 4042}
  malaga: {name: Malaga, longitude: -442, latitude: 3672}
  marrakesh: {name: Marrakesh, longitude: -798, latitude: 3163}
  meknes: {name: Meknes, longitude: -555, latitude: 3389}
  melilla:
    name: Melilla
    longitude: -294
    latitude: 3529
    has_plant: true
    coal_only: true
  porto: {name: Porto, longitude: -861, latitude: 4115}
  rabat: {name: Rabat, longitude: -684, latitude: 3402}
  salamanca: {name: Salamanca, longitude: -566, latitude: 4097, source: stand-in}
  sevilla:
    name: Sevilla
    longitude: -598
    latitude: 3739
    has_plant: true
    nucleum_bonus: either unlock(1) or gain 1 uranium
    source: stand-in
    sources: {nucleum_bonus: rulebook}
  tanger: {name: Tanger, longitude: -583, latitude: 3576, source: stand-in}
  valencia: {name: Valencia, longitude: -38, latitude: 3947}
  zaragoza:
    name: Zaragoza
    longitude: -89
    latitude: 4165
    has_plant: true
    nucleum_bonus: either unlock(1) or gain 1 uranium
    sources: {has_plant: stand-in}
