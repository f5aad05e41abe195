# The rulebook gives how many of these tiles there are, and not what they show.
source: stand-in

tile_sets:
  reward:

action_tiles:
  ST1:
    set: reward
    ends:
      - {color: wild, do: urbanize(discount = 2)}
      - {color: wild, do: energize(extra_electricity = 2)}
  ST2:
    set: reward
    chaining: true
    sources: {set: rulebook, chaining: rulebook}
    ends:
      - do: industrialize(worker_discount = 1)
