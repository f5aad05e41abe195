# The log. Model-translated.
text:
  pl:
    verbs:
      advance_lowest_income.log.name: najniższy dochód
