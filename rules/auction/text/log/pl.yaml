# The log. Model-translated.
text:
  pl:
    kinds:
      players.log.state.bid.down: "{player} pasuje jako pierwszy, więc nic nie płaci."
