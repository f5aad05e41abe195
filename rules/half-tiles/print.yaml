chapters:
  half_tiles:
    rank: 540
    shows: [fragment_rules, fragments]

aids:
  half_tiles:
    rank: 500
    size: half
    shows: [contract_slots, fragment_rules, fragments]

layouts:
  fragments: {size: [30, 34], tint: color, corner: [color]}

panels:
  fragments:
    rank: 52
    details: true
    rows: fragment
    columns: {owner: it.owner}
