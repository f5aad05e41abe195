text:
  pl:
    procedures.score_player.companion:
      unless.bid.score: "{player}: ma do zapłaty PZ z licytacji"
      ask.bid.score: Oferta z licytacji
