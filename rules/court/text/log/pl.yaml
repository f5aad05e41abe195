# The log. Model-translated.
text:
  pl:
    places:
      court_board.log.to: na {name:acc}

    neutral_politicians:
      arrow_neutral.log.one: [neutralny polityk ze strzałką, neutralnego polityka ze strzałką, neutralnego polityka ze strzałką, neutralnym polityku ze strzałką, neutralnym politykiem ze strzałką]

    action_tiles:
      E_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]

    kinds:
      parties.log.to: do partii {name:gen}
      parties.log.from: z partii {name:gen}
      parties.log.state.leader.up: "{after} zajmuje pole lidera partii {thing:gen}."
      parties.log.state.leader.down: Pole lidera partii {thing:gen} jest teraz puste.
      parties.log.benefit: bonus partii {thing:gen}
      parties.log.baron_benefit: bonus partii {thing:gen}

    variables:
      dominant_party.log.up: "{after} są teraz partią dominującą."

    events:
      join_party.log: "{player} umieszcza robotnika jako polityka w partii {party:gen}."
      leave_party.log: "{player} wycofuje polityka z partii {party:gen} do rezerwy."
      lead_party.log: "{player} zostaje liderem {party:gen}."
      move_king.log: "{party} są teraz partią dominującą."

    procedures:
      court_action.log.name: Akcja dworu

    procedures.hold_court.log:
      name: Dwór
      steps.agendas: programy partii
      steps.leaders: powrót liderów
      steps.members: powrót członków partii dominującej

with:
  solo:
    text:
      pl:
        procedures.baron_court_action.log:
          name: Akcja dworu
          unmet.reserve: "{player} pomija akcję dworu, bo nie ma robotnika w rezerwie."
