chapters:
  half_tiles:
    rank: 540
    shows: [fragment_rules, fragments]

aids:
  half_tiles:
    rank: 500
    size: half
    shows: [game.box, fragments, contract_slots, fragment_rules]

layouts:
  fragments: {size: [30, 34], tint: color, corner: [color]}

panels:
  fragments:
    rank: 52
    details: true
    rows: fragment
    columns: {owner: it.owner}
