text:
  en:
    procedures.score_player.companion:
      unless.bid.score: "{player} owes VP for a bid in the auction"
      ask.bid.score: The bid
