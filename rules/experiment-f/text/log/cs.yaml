# The log. Model-translated.
text:
  cs:
    verbs:
      advance_lowest_income.log.name: nejnižší příjem
