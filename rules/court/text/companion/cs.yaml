text:
  cs:
    functions.court_points.companion:
      ask.sum: Strany, kde je lídrem
      ask.any: Je v dominantní straně
    kinds.agendas.companion:
      ask.scores: VB za agendu této strany

with:
  solo:
    text:
      cs:
        procedures.baron_court_action.companion:
          ask.party: ""
          ask.benefit.resolve: Do které strany vstoupil?
        procedures.hold_court.companion:
          unless.leaders.as: "{player} vedl stranu „{led}“"
        verbs.recall_from.companion:
          ask.if: Má {player} ještě politika v dominantní straně?
        verbs.adjust_court.companion:
          ask.foreach: Strany, do kterých takto vstoupí
        verbs.lead_empty_party.companion:
          ask.foreach: Strany, jejichž lídrem se takto stane
