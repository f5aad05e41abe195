text:
  en:
    functions.player_in_seat.says: "{noun} in seat {seat}"
