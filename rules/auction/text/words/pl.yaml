# Phrases for this pack's words, from which other packs' rules are composed. Model-translated.
text:
  pl:
    adjectives:
      bidding: nadal licytując{-y} {noun}

    fields:
      bid: oferta
      passed_as: kolejność pasowania

    values:
      auction_is_held.says: eksperymenty są licytowane
      auction_is_held.modified: eksperymenty są licytowane, jeśli {amount}

    functions:
      pick_order.says: miejsce {seat:gen} w kolejności wybierania eksperymentów
      auctioning.says: kilku graczy licytuje eksperymenty

    decisions:
      bid_or_pass.says: wybierz, czy przebić najwyższą ofertę, czy spasować
      raise_bid.says: zwiększ swoją ofertę o dowolną wartość
