aids:
  court_card:
    rank: 530
    size: half
    shows: [procedures.court_action, parties, procedures.hold_court, agendas]

layouts:
  parties: {unlisted: true}        # They are printed on the Court board,
  politicians: {unlisted: true}    # and these are Workers.
  agendas: {size: [60, 44], tint: party, corner: [party]}

symbols:
  aids.court_card: politician
  parties.capitalists: {tint: f8e7a6}
  parties.free_thinkers: {tint: cfe5f3}
  parties.communists: {tint: f5c6bd}
  parties.royalists: {tint: d9c9ec}
  procedures.hold_court: crown

with:
  solo:
    add:
      aids.baron_sheet.shows.22: procedures.baron_court_action
      aids.baron_sheet.shows.23: kinds.parties.fields.baron_benefit
    symbols:
      procedures.baron_court_action: court_action
