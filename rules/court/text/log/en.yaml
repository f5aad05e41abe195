# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    places:
      court_board.log.to: to {name}

    neutral_politicians:
      arrow_neutral.log.one: the Neutral Politician with the arrow

    kinds:
      parties.log.to: to {name}
      parties.log.from: from {name}
      parties.log.state.leader.up: "{after} takes the Leader space of {thing}."
      parties.log.state.leader.down: The Leader space of {thing} is now empty.

    variables:
      dominant_party.log.up: "{after} are now the Dominant Party."

    events:
      join_party.log: "{player} places a Worker as a Politician with {party}."
      join_party.log.covers: [place]
      leave_party.log: "{player} returns a Politician from {party} to the reserve."
      leave_party.log.covers: [place, leader]
      lead_party.log: "{player} becomes the Leader of {party}."
      lead_party.log.covers: [leader]
      move_king.log: "{party} are now the Dominant Party."
      move_king.log.covers: [dominant_party]

    procedures:
      court_action.log.name: Court action

    procedures.hold_court.log:
      name: The Court
      steps.agendas: Agendas
      steps.leaders: Leaders go home
      steps.members: the Dominant Party's Members go home

with:
  solo:
    text:
      en:
        variables:
          scoring_has_begun.log: ""

        procedures.baron_court_action.log:
          name: Court action
          unmet.reserve: "{player} skips the Court action, since his reserve has no Worker."
