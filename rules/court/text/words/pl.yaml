# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    functions:
      agenda_points.says: liczba PZ za program {party:gen}
      bloc_of.says: "{noun} tego samego gracza i tej samej partii co {member}"
      leads_dominant_party.denies: nie jesteś liderem partii dominującej
      party_below.says: "{noun} poniżej {above:gen}"
      top_milestone.counts: "{noun} w punktacji najwyżej położonego żetonu sukcesu z twoim znacznikiem"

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

with:
  solo:
    text:
      pl:
        variables:
          scoring_has_begun.says: trwa punktowanie końcowe
