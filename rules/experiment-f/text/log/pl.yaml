# The log. Model-translated.
text:
  pl:
    action_tiles:
      F_directive.log.one: [dyrektywa specjalna, dyrektywy specjalnej, dyrektywę specjalną, dyrektywie specjalnej, dyrektywą specjalną]

    verbs:
      advance_lowest_income.log.name: najniższy dochód
