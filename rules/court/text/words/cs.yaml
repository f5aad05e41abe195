# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    functions:
      agenda_points.says: počet VB za agendu {party:gen}
      bloc_of.says: "{noun} téhož hráče a téže strany jako {member}"
      leads_dominant_party.denies: nejste lídrem dominantní strany
      party_below.says: "{noun} pod {above:ins}"
      top_milestone.counts: "{noun} bodovan{-ý} destičkou cíle u vašeho nejvyššího žetonu"
      court_points.says: počet VB za agendy stran s vaším lídrem a dominantní strany s vaším politikem
      party_cards.says: "{noun} z krabice se symbolem strany"
      party_on.says: "{noun} uveden{-ý} na {card:loc}"
      size_of.says: počet politiků {party:gen}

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
      recall_from.says: vraťte jednoho svého politika {party:gen} do rezervy (lídra až jako posledního)
      reseat.says: předejte pole lídra {party:gen} tomu, kdo tam má jako jediný nejvíce politiků,
      settle.says: umístěte {neutral:acc} na pole lídra {wanted:gen}, nebo nejbližší nižší strany bez lídra
      unseat.says: přesuňte {member:acc} do {place:gen}, a to i z pole lídra

with:
  solo:
    text:
      cs:
        variables:
          scoring_has_begun.says: probíhá závěrečné bodování

        functions:
          baron_agenda.says: počet VB, které Baron získá místo agendy
          parties_to_lead.says: "{noun}, kde by se váš další politik stal lídrem,"

        verbs:
          adjust_court.says: umístěte počáteční politiky podle zvolené obtížnosti
          lead_empty_party.says: umístěte dělníka ze své rezervy jako politika do každé strany bez lídra
