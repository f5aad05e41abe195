# The log. Model-translated.
text:
  cs:
    places:
      court_board.log.to: na {name:acc}

    neutral_politicians:
      arrow_neutral.log.one: [neutrální politik se šipkou, neutrálního politika se šipkou, neutrálního politika se šipkou, neutrálním politikovi se šipkou, neutrálním politikem se šipkou]

    action_tiles:
      E_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]

    kinds:
      parties.log.to: do strany {name:gen}
      parties.log.from: ze strany {name:gen}
      parties.log.state.leader.up: "{after} obsazuje pole lídra {thing:gen}."
      parties.log.state.leader.down: Pole lídra {thing:gen} je nyní prázdné.
      parties.log.benefit: bonus strany {thing:gen}
      parties.log.baron_benefit: bonus strany {thing:gen}

    variables:
      dominant_party.log.up: "{after} jsou nyní dominantní stranou."

    events:
      join_party.log: "{player} umisťuje dělníka jako politika do strany {party:gen}."
      leave_party.log: "{player} stahuje politika ze strany {party:gen} do rezervy."
      lead_party.log: "{player} se stává lídrem {party:gen}."
      move_king.log: "{party} jsou nyní dominantní stranou."

    procedures:
      court_action.log.name: Akce Dvůr

    procedures.hold_court.log:
      name: Dvůr
      steps.agendas: stranické agendy
      steps.leaders: návrat lídrů
      steps.members: návrat členů dominantní strany

with:
  solo:
    text:
      cs:
        procedures.baron_court_action.log:
          name: Akce Dvůr
          unmet.reserve: "{player} vynechává akci Dvůr, protože nemá v rezervě dělníka."
