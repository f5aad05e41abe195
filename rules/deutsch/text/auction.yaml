# Model-translated.
with:
  auction:
    text:
      de:
        score_categories.bid_score.name:
          english: bid for an Experiment
          translation: Gebot für ein Experiment
        chapters.variants.name:
          english: Variants
          translation: Varianten
        options.auction.name:
          english: The expert variant
          translation: Die Expertenvariante
        options.auction.about:
          english: The order of picking Experiments is auctioned for VP. The order of turns does not change.
          translation: Die Reihenfolge, in der die Experimente gewählt werden, wird gegen SP versteigert. Die Zugreihenfolge ändert sich nicht.
        events.bid.after:
          english: after bidding
          translation: nachdem du geboten hast
        events.bid.log:
          english: "{player} bids {points vp}."
          translation: "{player} bietet {points vp:acc}."
        events.pass_bid.after:
          english: after passing in the auction
          translation: nachdem du in der Auktion gepasst hast
        events.pass_bid.log:
          english: "{player} passes."
          translation: "{player} passt."
        procedures.setup.steps.auction:
          english: If you play the expert variant, hold its auction. It replaces the order in the next step.
          translation: Spielt ihr die Expertenvariante, führt jetzt die Auktion durch. Sie bestimmt die Reihenfolge im nächsten Schritt.
        procedures.score_player.steps.bid:
          english: In the expert variant, lose the VP that you bid.
          translation: In der Expertenvariante verlierst du die SP, die du geboten hast.
        procedures.hold_auction.name:
          english: The auction
          translation: Die Auktion
        procedures.hold_auction.log.name: Auktion
        procedures.hold_auction.steps.bidding:
          english: Starting with the first player and going clockwise, each player either bids more VP than the last bid, or passes. Go on until one player is left.
          translation: Der Startspieler beginnt. Im Uhrzeigersinn muss jeder das letzte SP-Gebot überbieten oder passen, bis nur noch ein Spieler übrig ist.
        procedures.hold_auction.steps.prices:
          english: That player picks an Experiment first; the earlier you passed, the later you pick. At the end of the game everyone loses their own last bid, but for the first to pass, who loses nothing.
          translation: Dieser Spieler wählt zuerst ein Experiment; je früher du gepasst hast, desto später wählst du. Bei Spielende verliert jeder so viele SP, wie er zuletzt geboten hat; nur wer zuerst gepasst hat, verliert nichts.
        panels.bids.name:
          english: Still bidding
          translation: Noch in der Auktion
        panels.bids.columns.bid:
          english: bid
          translation: Gebot
        decisions.bid_or_pass.asks.option:
          english: Will you bid for the first pick? The highest bid is {_highest_bid vp}, and yours is {bid vp}.
          translation: Bietest du, um zuerst zu wählen? Das Höchstgebot beträgt {_highest_bid vp}, deines {bid vp}.
        decisions.bid_or_pass.labels.bid:
          english: Outbid the highest bid by 1 VP
          translation: Das Höchstgebot um 1 SP überbieten
        decisions.bid_or_pass.labels.pass:
          english: Pass
          translation: Passen
        decisions.raise_bid.asks.option:
          english: Your bid is {bid vp}. Bid more?
          translation: Dein Gebot beträgt {bid vp}. Bietest du mehr?
        decisions.raise_bid.labels.raise:
          english: Raise it by 1 VP
          translation: Um 1 SP erhöhen
        decisions.raise_bid.labels.done:
          english: Bid {bid vp}
          translation: "{bid vp} bieten"
        procedures.score_player.companion.unless.bid.score:
          english: "{player} owes VP for a bid in the auction"
          translation: "{player} schuldet SP für ein Gebot in der Auktion"
        procedures.score_player.companion.ask.bid.score:
          english: The bid
          translation: Das Gebot
        scenarios.the_four_player_example.about:
          english: Four players bid. Yellow passes first, so picks last and loses nothing. At the end of the game Blue will lose 15 VP, Teal 12 and Red 7.
          translation: Vier Spieler bieten. Gelb passt zuerst, wählt also zuletzt und verliert nichts. Bei Spielende verliert Blau 15 SP, Türkis 12 und Rot 7.
        kinds.players.log.state.bid.down:
          english: "{player} passed first, and so pays nothing."
          translation: "{player} hat zuerst gepasst und zahlt daher nichts."
        adjectives.bidding:
          english: "{noun} still bidding"
          translation: noch bietend{-e}
        fields.bid:
          english: bid
          translation: Gebot
        fields.passed_as:
          english: place in the order of passing
          translation: Platz in der Reihenfolge des Passens
        values.auction_is_held.says:
          english: the Experiments are auctioned
          translation: die Experimente ^werden versteigert
        values.auction_is_held.modified:
          english: the Experiments are auctioned if {amount}
          translation: die Experimente ^werden versteigert, wenn {amount:subordinate}
        packs.auction.name:
          english: The auction
          translation: Die Auktion
        procedures.hold_auction.ruling:
          english: Bids are whole numbers from 1, with no limit. Passing is final, and a player who never bid loses nothing.
          translation: Gebote sind ganze Zahlen ab 1, ohne Obergrenze. Wer passt, steigt endgültig aus, und wer nie geboten hat, verliert nichts.
        functions.pick_order.says:
          english: the place of {seat} in the order of choosing Experiments
          translation: der Platz {seat:gen} in der Reihenfolge der Experimentwahl
        functions.auctioning.says:
          english: several players bid for the Experiments
          translation: mehrere Spieler ^bieten auf die Experimente
        decisions.bid_or_pass.says:
          english: choose whether to outbid the highest bid or to pass
          translation: wähle zwischen Überbieten und Passen
        decisions.raise_bid.says:
          english: raise your bid as far as you wish
          translation: erhöhe dein Gebot beliebig weit
