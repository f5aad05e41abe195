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
