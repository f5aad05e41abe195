# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  cs:
    adjectives:
      bidding: stále přihazujíc{-í} {noun}

    fields:
      bid: nabídka v dražbě
      passed_as: pořadí odstoupení

    values:
      auction_is_held.says: experimenty se draží
      auction_is_held.modified: experimenty se draží, pokud {amount:subordinate}

    functions:
      pick_order.says: místo {seat:gen} v pořadí výběru experimentů
      auctioning.says: o experimenty draží více hráčů

    decisions:
      bid_or_pass.says: vyberte, zda přihodit, nebo odstoupit
      raise_bid.says: zvyšte svou nabídku o libovolnou hodnotu
