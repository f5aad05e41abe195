milestones:
  M1: {counts: count(my residence)}
  M2: {counts: count(my factory)}
  M3: {counts: count(my laboratory)}
  M4: {counts: count(my urban_building) / 2}
  M5: {counts: count(my railway) / 2}
  M6: {counts: count(city holding my energized urban_building)}
  M7: {counts: count(my turbine)}
  M8: {counts: count(my built_mine)}
