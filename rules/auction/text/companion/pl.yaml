text:
  pl:
    procedures.score_player.companion:
      ask.bid.score: Oferta z licytacji
