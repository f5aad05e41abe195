text:
  cs:
    functions.player_in_seat.says: "{noun} na místě č. {seat}"
