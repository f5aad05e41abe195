# For bots. The weights are ours, in tenths of a VP.
source: fan

evaluation:
  court: 10 * court_points + 8 * count(my politician in party)
