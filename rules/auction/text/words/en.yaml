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
