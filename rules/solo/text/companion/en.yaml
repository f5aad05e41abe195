text:
  en:
    phrases.companion:
      automatic: Baron
    companion.baron:
      name: Baron
      about: >-
        This page rolls the Baron's die, keeps his counters, and asks what it cannot see. You move his
        pieces. Tap his counters to correct them, or the die to enter your own roll.
      columns.recharges: Recharges
      columns.reserve: Workers in his reserve
      labels.turn: His turn
      labels.matched: You match his Railway tile
      labels.turbine: You use one of his Turbines
      labels.line: You complete a line
      labels.kings_day: Your Recharge brings a King's Day
      labels.end_condition: You meet an end condition in your turn
      labels.end_in_his_turn: You meet an end condition in his turn
      labels.last_turn: His last turn of the game
      notices.ending: The end has been triggered. Finish this round as usual; one more follows.
      notices.last_round: The last round has come. Take your last turn, and then he takes his.
      companion.unless.end_condition.if: "You are first to meet an end condition: {goal}"
      companion.unless.end_in_his_turn.if: >-
        You are first to meet an end condition: {goal}
    procedures.setup.companion:
      tell.human_first: Against the Baron, you are the first player whatever was picked.
    procedures.baron_turn.companion:
      ask.blocked: Is the stopblock first in his row?
      tell.roll: >-
        He uses that tile, counting from the left of his row. If the count reaches the stopblock, he uses
        the tile just before it.
    procedures.baron_railway.companion:
      unless.conditions.require: ""
      ask.conditions.require_2: >-
        Is each main action of this tile (any but Subsidize) also on another tile in his row?
      tell.facing: >-
        He turns the tile so that both ends match. If only one can, it is the end whose action comes first
        in his order; one that he cannot pay for comes last.
    verbs.baron_actions.companion:
      ask.next: Which actions does he get? Tap each.
    verbs.baron_regular_turn.companion:
      about: He gets both actions of the tile.
      tell: Move the tile that he used to the right end of his row.
    verbs.need_logic_card.companion:
      tell: Draw a Logic card for this turn. If the deck is empty, shuffle it anew.
    procedures.baron_urbanize.companion:
      ask.top: How many of the buildings on top of his stacks have a free site in his network?
      ask.city: ""
      ask.site: ""
    procedures.baron_industrialize.companion:
      ask.piece: >-
        A Mine and a Turbine: for how many of the two has he both a piece and a free site in his network?
      ask.site: ""
      ask.challenge_8.if: Does it complete a pair of a Mine and a Turbine?
    procedures.baron_develop.companion:
      unless.begin.require: The market is empty, so he cannot Develop
    verbs.baron_takes.companion:
      tell: He takes that tile.
    procedures.baron_contract.companion:
      ask.below_limit: Does he hold fewer than {baron_contract_limit contract}?
      unless.contract: No Contract is on offer
    verbs.baron_signs.companion:
      tell: He keeps that Contract face down. Refill the offer.
      ask.vp: Its VP, plus the level of any Technology on it
    verbs.drop_silver_contract.companion:
      unless.contract: No Silver Contract is on offer
    procedures.baron_energize.companion:
      ask.building: >-
        How many buildings could he energize? It must be his own or neutral, and linked by anyone's lines to
        a Power Plant that Coal or one of his Mines can reach. A plant's own city counts.
      ask.plant: ""
      ask.points.vp: VP for his Turbines and Mines
    verbs.kings_day_if_due.companion:
      ask.if: Is a King's Day due? It is if every other player has Recharged at least as often as he now has.
    procedures.kings_day.companion:
      ask.ranking.if: Is {player} highest on the Milestone track, alone or tied?
      ask.ranking.if_2: Is {player} second on it, alone or tied?
    verbs.inaugurate_if_full.companion:
      ask.if: Is that line now full?
    functions.inauguration_shares.companion:
      ask: His tiles on the line that pay
    verbs.claim.companion:
      unless.if: "He is first to meet an end condition: {goal}"
