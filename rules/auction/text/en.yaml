text:
  en:
    score_categories:
      bid_score: {name: bid for an Experiment}

    panels:
      bids: {name: Still bidding, columns: {bid: bid}}

    chapters:
      variants: {name: Variants}

    options:
      auction:
        name: The expert variant
        about: >-
          The order of picking Experiments is auctioned for VP. The order of turns does not change.

    events:
      bid:
        after: after bidding
        log: "{player} bids {points vp}."
      pass_bid:
        after: after passing in the auction
        log: "{player} passes."

    procedures:
      setup:
        steps:
          auction: >-
            If you play the expert variant, hold its auction. It replaces the order in the next step.
      score_player:
        steps:
          bid: In the expert variant, lose the VP that you bid.
      hold_auction:
        name: The auction
        steps:
          bidding: >-
            Starting with the first player and going clockwise, each player either bids more VP than the last
            bid, or passes. Go on until one player is left.
          prices: >-
            That player picks an Experiment first; the earlier you passed, the later you pick. At the end
            of the game everyone loses their own last bid, but for the first to pass, who loses nothing.

    decisions:
      bid_or_pass:
        asks: {option: 'Will you bid for the first pick? The highest bid is {_highest_bid vp}, and yours is {bid vp}.'}
        labels: {bid: Outbid the highest bid by 1 VP, pass: Pass}
      raise_bid:
        asks: {option: 'Your bid is {bid vp}. Bid more?'}
        labels: {raise: Raise it by 1 VP, done: 'Bid {bid vp}'}
