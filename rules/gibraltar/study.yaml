# For bots. The weights are ours, in tenths of a VP.
source: fan

evaluation:
  boats: 12 * min(count(my boat in shipping_lane), 3)
  military: 20 * count(my unlocked military_technology)
