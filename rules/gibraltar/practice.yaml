# For scenarios.

verbs:
  put_boat:
    takes: {lane: number}
    do: move first(my spare boat) to lane_numbered(lane)
  put_mission:
    takes: {contract: contract, prize: military_technology, slot: military_slot = military_1}
    do: move contract or prize to slot; set contract.prize to prize
