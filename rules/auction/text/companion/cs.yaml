text:
  cs:
    procedures.score_player.companion:
      unless.bid.score: "{player} dluží VB z dražby"
      ask.bid.score: Nabídka z dražby
