# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    functions:
      agenda_points.says: počet VB za agendu {party:gen}
      bloc_of.says: "{noun} téhož hráče a téže strany jako {member}"
      leads_dominant_party.denies: nejste lídrem dominantní strany
      party_below.says: "{noun} pod {above:ins}"
      top_milestone.counts: "{noun} podle nejvýše položené destičky cíle s vaším žetonem"

    events:
      court_action.does: proveďte akci Dvůr
      court_action.with.party: u {party:gen}
      join_party.does: umístěte politika
      join_party.with.party: u {party:gen}

    verbs:
      check_dominance.says: ověřte dominanci {party:gen}
      check_leadership.says: ověřte, kdo je lídrem {party:gen}
      crown.says: přesuňte žeton krále ke straně {party:gen}
      join_party.says: umístěte dělníka ze své rezervy jako politika {party:gen}
      seat.says: umístěte {leader:acc} na pole lídra

with:
  solo:
    text:
      cs:
        variables:
          scoring_has_begun.says: probíhá závěrečné bodování
