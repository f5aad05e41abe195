format: 1
id: court
name: Court of Progress
requires: [experiment-f, auction, three-endings]
source: rulebook

patch:
  settings.workers_per_player: 20

rules:
  court_flag:
    modifies: {vp_flag: 20}

contracts:
  C64:
    tier: silver
    needs: leads_dominant_party
    reward: advance_any(1)
  C65:
    tier: silver
    needs: count(my politician) >= 3
    reward: unlock(1)
  C66:
    tier: gold
    needs: count(my politician) >= 5
    reward: gain 5 vp; advance_any(2)
  C67:
    tier: purple
    group: 3
    needs: count(my politician) >= 6
    reward: gain 12 vp
    sources: {group: stand-in}

chapters:
  court:
    rank: 530
    shows:
      - procedures.court_action
      - parties
      - procedures.hold_court
      - agendas

panels:
  court:
    rank: 65
    board: court_board
    details: true
    across: 2
    rows: party
    columns:
      dominant: it is dominant_party
      leader: it.leader
      politicians: politician in it
      agenda: agenda in it
  agendas:
    rank: 66
    details: true
    rows: agenda in party
    by: it.party.position
