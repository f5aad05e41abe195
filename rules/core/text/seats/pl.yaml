text:
  pl:
    functions.player_in_seat.says: "{noun} na miejscu nr {seat}"
