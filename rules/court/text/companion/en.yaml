text:
  en:
    functions.court_points.companion:
      ask.sum: Parties led
      ask.any: In the Dominant Party
    kinds.agendas.companion:
      ask.scores: VP for that Party's Agenda

with:
  solo:
    text:
      en:
        procedures.baron_court_action.companion:
          ask.party: ""
          ask.benefit.resolve: Which Party has he joined?
        procedures.hold_court.companion:
          unless.leaders.as: "{player} was Leader: {led}"
        verbs.recall_from.companion:
          ask.if: Does {player} still have a Politician in the Dominant Party?
        verbs.adjust_court.companion:
          ask.foreach: Parties that he joins in this way
        verbs.lead_empty_party.companion:
          ask.foreach: Parties that he leads in this way
