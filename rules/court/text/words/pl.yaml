# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    functions:
      agenda_points.says: liczba PZ za program {party:gen}
      bloc_of.says: "{noun} tego samego gracza i tej samej partii co {member}"
      leads_dominant_party.denies: nie jesteś liderem partii dominującej
      party_below.says: "{noun} poniżej {above:gen}"
      top_milestone.counts: "{noun} punktowan{-y} przez żeton sukcesu przy twoim najwyższym znaczniku"
      court_points.says: liczba PZ za programy partii z twoim liderem i partii dominującej z twoim politykiem
      party_cards.says: "{noun} z pudełka z symbolem partii"
      party_on.says: "{noun} {~z} {card:gen}"
      size_of.says: liczba polityków {party:gen}

    events:
      court_action.does: wykonaj akcję dworu
      court_action.with.party: u {party:gen}
      join_party.does: umieść polityka
      join_party.with.party: u {party:gen}

    verbs:
      check_dominance.says: sprawdź dominację {party:gen}
      check_leadership.says: sprawdź, kto jest liderem {party:gen}
      crown.says: przenieś znacznik króla do {party:gen}
      join_party.says: umieść robotnika ze swojej rezerwy jako polityka {party:gen}
      seat.says: umieść {leader:acc} na polu lidera
      recall_from.says: odłóż jednego swojego polityka {party:gen} do rezerwy (lidera jako ostatniego)
      reseat.says: przekaż pole lidera {party:gen} temu, kto jako jedyny ma tam najwięcej polityków,
      settle.says: umieść {neutral:acc} na polu lidera {wanted:gen} lub najbliższej niższej partii bez lidera
      unseat.says: "przenieś {member:acc}, nawet z pola lidera (cel: {place})"

with:
  solo:
    text:
      pl:
        variables:
          scoring_has_begun.says: trwa punktowanie końcowe

        functions:
          baron_agenda.says: liczba PZ, które Baron zdobywa zamiast programu partii
          parties_to_lead.says: "{noun}, gdzie jeszcze jeden twój polityk zostałby liderem,"

        verbs:
          adjust_court.says: umieść początkowych polityków zgodnie z wybranymi opcjami trudności
          lead_empty_party.says: umieść robotnika ze swojej rezerwy jako polityka w każdej partii bez lidera
