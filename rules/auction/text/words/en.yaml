# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    adjectives:
      bidding: "{noun} still bidding"

    fields:
      bid: bid
      passed_as: place in the order of passing

    values:
      auction_is_held.says: the Experiments are auctioned
      auction_is_held.modified: the Experiments are auctioned if {amount}

    functions:
      pick_order.says: the place of {seat} in the order of choosing Experiments
      auctioning.says: several players bid for the Experiments

    decisions:
      bid_or_pass.says: choose whether to outbid the highest bid or to pass
      raise_bid.says: raise your bid as far as you wish
