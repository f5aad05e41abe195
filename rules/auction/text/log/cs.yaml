# The log. Model-translated.
text:
  cs:
    kinds:
      players.log.state.bid.down: "{player} odstupuje jako první, a proto nic neplatí."
