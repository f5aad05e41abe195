chapters:
  fair:
    rank: 560
    shows: [resources.blueprint, decisions.exhibit, pavilions, inventions, verbs.award_medals]

layouts:
  inventions: {size: [44, 56], corner: [cost]}
  pavilions: {size: [60, 80]}

symbols:
  decisions.exhibit: {is: exhibit, with: {discount: "−{discount} blueprint"}}
  fields.cost: "{value} blueprint"
  verbs.award_medals: vp

panels:
  fair:
    rank: 68
    details: true
    rows: invention in pavilion or (invention where it.owner is not nothing)
    by: it.owner.position
    columns: {where: if it.owner is nothing then it.place else it.owner}

add:
  panels.players.columns.blueprints: it.blueprint
