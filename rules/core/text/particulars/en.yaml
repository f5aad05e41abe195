# For the rules that are stated only once a pack has changed them.
text:
  en:
    phrases:
      particulars:
        topics: {players: Players, course: The course of the game, winning: Who wins}
        players: The game is for {fewest} to {most}
        players_exactly: The game is for exactly {most}
        seats: "the number of seats, automatic ones included: {number}"
        score: "your final score: {points}"
        categories: "the lines of your score sheet: {things}"
        points: "what each line of the score sheet counts: {points}"
        wins: at the end of the game, you win if {condition}
        wins_by_case: "each seat is judged at the end of the game. If {case}, you win if {then}. Otherwise, you win if {otherwise}"
        starts_in: "where they lie before setup: {place}"
        in_play: "they count as in play only here: {place}"
        active: "those whose abilities work for you: {things}"
        back: "face down, they still show: {fields}"
        blank_back: face down, they show nothing
        own: each player has their own
        shared: they belong to no one player
        usually: "{name}, unless stated: {value}"
        unless_given: "{name} is {value}, unless an effect says otherwise"
        field: "{name}: {value}"
        copies: "number in the game: {number}"
        copies_each: "number for each player: {number}"
        hidden: what lies here is face down, and nobody may look at it
        private: only its owner may look at what lies here
        open: what lies here is face up, for all to see
        floor: "it is never less than: {number}"
        combine:
          sum: bonuses to it add up
          product: bonuses to it multiply
          max: only the highest of it and its bonuses counts
          min: only the lowest of it and its bonuses counts
          any: it holds if any ability says so
          union: abilities may add to it
        converts_from: "what you lack of it, you pay one for one in: {resource}"
        amount: "how much you have: {rule}"
        gain: "to gain it: {rule}"
        capped: "the limit on each player's {things} is {limit}; any excess is lost"
        spend: "to give it up: {rule}"
        before: "before the preference “{name}”: {rule}"
        bearing: "this matters in: {rules}"
        written: "“{name}” reads {text}"
        without: there is no “{name}”
        without_step: the step “{name}” is left out
