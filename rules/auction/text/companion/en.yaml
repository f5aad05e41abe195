text:
  en:
    procedures.score_player.companion:
      ask.bid.score: The bid
