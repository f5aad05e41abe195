# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    functions:
      agenda_points.says: the VP of the Agenda of {party}
      bloc_of.says: "{noun} of the same owner and Party as {member}"
      leads_dominant_party.denies: you are not the Leader of the Dominant Party
      party_below.says: "{noun} below {above}"
      top_milestone.noun: thing
      top_milestone.counts: "{noun} counted by the highest Milestone tile that you have reached"
      court_points.says: the VP of the Agendas that you score, as a Leader and as a member of the Dominant Party
      party_cards.says: "{noun} in the box that {-is} marked with a Party"
      party_on.says: "{noun} shown on {card}"
      size_of.says: the number of Politicians in {party}

    events:
      court_action.does: take a Court action
      court_action.with.party: with {party}
      join_party.does: place a Politician
      join_party.with.party: in {party}

    verbs:
      check_dominance.says: check whether {party} becomes the Dominant Party
      check_leadership.says: check who leads {party}
      crown.says: make {party} the Dominant Party
      join_party.says: put a Worker from your reserve in {party} as a Politician
      seat.says: put {leader} on the Leader space
      recall_from.says: return one of your Politicians from {party} to your reserve (the Leader goes last)
      reseat.says: give the Leader space of {party} to whoever alone has the most Politicians there
      settle.says: put {neutral} on the Leader space of {wanted}, or of the next Party below with no Leader
      unseat.says: move {member} to {place:the}, even from the Leader space

with:
  solo:
    text:
      en:
        kinds:
          parties.subjects.baron_benefit: baron

        variables:
          scoring_has_begun.says: final scoring has begun

        functions:
          baron_agenda.says: the VP that the Baron scores in place of an Agenda
          parties_to_lead.says: "{noun} where one more Politician would give you the lead"

        verbs:
          adjust_court.says: place the starting Politicians of the chosen difficulty options
          lead_empty_party.says: put a Worker from your reserve as a Politician in each Party with no Leader
