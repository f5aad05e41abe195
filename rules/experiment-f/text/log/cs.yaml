# The log. Model-translated.
text:
  cs:
    action_tiles:
      F_directive.log.one: [speciální směrnice, speciální směrnice, speciální směrnici, speciální směrnici, speciální směrnicí]

    verbs:
      advance_lowest_income.log.name: nejnižší příjem
