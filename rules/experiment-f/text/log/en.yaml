# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    kinds:
      contracts.log.state.earns_step: ""

    verbs:
      advance_lowest_income.log.name: lowest income
