# Agendas, and what happens at Court on a King's Day and at the end.

kinds:
  agendas:
    noun: agenda
    starts_in: box
    back: [party]
    fields: {party: party, scores: number}

agendas:
  AG1: {party: capitalists, scores: count(my fulfilled contract)}
  AG2:
    party: capitalists
    scores: count(my mine or my turbine)
    ruling: Our copy of the rulebook lists the Agendas without their Parties, which we infer from its order and example.
  AG3:
    party: free_thinkers
    scores: 2 * top_milestone
    ruling: Only that one tile scores, once. With no marker in any segment it gives nothing.
  AG4: {party: free_thinkers, scores: count(my unlocked technology)}
  AG5:
    party: communists
    scores: largest_network
    ruling: The largest network is the one with most cities. A lone city with your piece counts as 1.
  AG6: {party: communists, scores: count(city holding my piece)}
  AG7: {party: royalists, scores: 2 * count(party holding my politician)}
  AG8: {party: royalists, scores: greatest_need}

score_categories:
  agenda_score: {rank: 80}

add:
  procedures.kings_day.steps.court: hold_court()
  procedures.score_player.steps.agendas: {after: income, do: "score(agenda_score, court_points)"}

functions:
  top_milestone: milestone_count(standing(me))
  greatest_need: highest(my energized urban_building except government_building, it.need)
  agenda_points:
    takes: {party: party}
    is: first(agenda in party).scores
  court_points: >
    sum(party where it.leader.owner is me, agenda_points(it))
    + (if any(my politician in dominant_party) then agenda_points(dominant_party) else 0)

events:
  leave_party: {takes: {party: party}}

procedures:
  hold_court:
    ruling: A tie changes nothing, so a Leader keeps the seat even when two tied rivals both have more Politicians.
    steps:
      agendas: each player do gain court_points vp
      leaders: for each led from party do as led.leader.owner do _recall_one(led)
      members: each player do recall_from(dominant_party)
      neutrals: >
        unseat(last(neutral_politician except arrow_neutral), discards);
        if arrow_neutral is neutral_politician then unseat(arrow_neutral, party_below(arrow_neutral.party))
      seats: for each party do reseat(it)
      king: >
        let largest = party where highest(size_of(it));
        if count(largest) is 1 and dominant_party is not largest then crown(first(largest))

verbs:
  recall_from:
    takes: {party: party}
    ruling: When a King's Day sends Politicians home from the Dominant Party, the one on its Leader space goes last.
    do: if any(my politician in party) then _recall_one(party)
  # The Leader goes last.
  _recall_one:
    takes: {party: party}
    do: >
      let mine = my politician in party;
      unseat(first(if count(mine) > 1 then mine except party.leader else mine), player_board);
      add 1 to me.reserve; announce leave_party(party)
  unseat:
    takes: {member: politician, place: thing}
    do: if member.party.leader is member then set member.party.leader to nothing; move member to place
  # Of neutrals, a numbered one is seated before the arrow.
  reseat:
    takes: {party: party}
    ruling: The Neutral Politician with the arrow is never removed. It may lead a Party alone, and leaves the seat empty when it moves on.
    do: >
      let strongest = politician in party where most(bloc_of(it));
      if any(strongest) and strongest is bloc_of(last(strongest)) and party.leader is not strongest then
        seat(last(strongest))
