text:
  en:
    verbs:
      put.says: put {piece} in {city}
      put_energized.says: put {building} in {city}, energized
      put_nucleum.says: put a Nucleum in {city}
      put_tile.says: lay {tile} as your railway on {space}
      put_line.says: complete the line {one} – {other} with your tiles
      put_contract.says: put {contract} on your player board
      put_unlocked.says: start with {technology} unlocked
