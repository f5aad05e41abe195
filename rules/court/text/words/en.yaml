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

with:
  solo:
    text:
      en:
        kinds:
          parties.subjects.baron_benefit: baron

        variables:
          scoring_has_begun.says: final scoring has begun
