text:
  pl:
    functions.court_points.companion:
      ask.sum: Partie, których jest liderem
      ask.any: Należy do partii dominującej
    kinds.agendas.companion:
      ask.scores: PZ za program tej partii

with:
  solo:
    text:
      pl:
        procedures.baron_court_action.companion:
          ask.party: ""
          ask.benefit.resolve: Do której partii dołączył?
        procedures.hold_court.companion:
          unless.leaders.as: "{player} był liderem partii „{led}”"
        verbs.recall_from.companion:
          ask.if: Czy {player} ma jeszcze polityka w partii dominującej?
        verbs.adjust_court.companion:
          ask.foreach: Partie, do których w ten sposób dołącza
        verbs.lead_empty_party.companion:
          ask.foreach: Partie, których liderem w ten sposób zostaje
