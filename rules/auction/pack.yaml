# The expert variant that the expansions share: bidding VP for the first pick of Experiment.
format: 1
id: auction
name: The auction
requires: [base]
source: rulebook
supporting: true

options:
  auction: {default: false, fewest_players: 2}

values:
  auction_is_held: {combine: any, is: auction}

score_categories:
  bid_score: {rank: 90, total: -this.tally}

add:
  kinds.players.state.bid: number
  kinds.players.state.passed_as: number    # 1 for the first to pass, and so on
  procedures.setup.steps.auction: {before: experiments, do: if auctioning then hold_auction()}
  procedures.score_player.steps.bid: score(bid_score, me.bid)

patch:
  functions.pick_order.is: if auctioning then -seat.passed_as else -turn_order(seat)

functions:
  auctioning: auction_is_held and players > 1
  _highest_bid: highest(player, it.bid)    # named in the question

adjectives:
  bidding: {of: player, is: it.passed_as is 0}

events:
  bid: {takes: {points: number}}
  pass_bid: {}

procedures:
  hold_auction:
    ruling: Bids are whole numbers from 1, with no limit. Passing is final, and a player who never bid loses nothing.
    steps:
      bidding: >
        while count(bidding player) > 1 do as first_player do for each bidding player do
          if count(bidding player) > 1 then as it do bid_or_pass()
      prices: >
        set first(bidding player).passed_as to count(player);
        set first(player where it.passed_as is 1).bid to 0

decisions:
  bid_or_pass:
    options:
      bid: set me.bid to highest(player, it.bid) + 1; raise_bid()
      pass: set me.passed_as to highest(player, it.passed_as) + 1; announce pass_bid()
  raise_bid:
    options:
      raise: add 1 to me.bid; raise_bid()
      done: announce bid(me.bid)

panels:
  bids:
    rank: 12
    always: true
    rows: bidding player where auctioning
    columns: {bid: it.bid}

chapters:
  variants:
    rank: 700
    shows: [options.auction]
