with:
  solo:
    baron_rules:
      baron_chaining:
        instead:
          baron_use: >
            let next = row_tile(tile.row_place + 1);
            baron_use(tile);
            if tile.chaining and next is not stopblock then baron_use(next)
