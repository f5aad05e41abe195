# The log. A blank line says that there is nothing to tell, in any language.
text:
  en:
    kinds:
      players.log.state.bid.down: "{player} passed first, and so pays nothing."
      players.log.state.bid.up: ""
      players.log.state.passed_as: ""
