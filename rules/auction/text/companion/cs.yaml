text:
  cs:
    procedures.score_player.companion:
      ask.bid.score: Nabídka z dražby
