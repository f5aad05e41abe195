format: 1
id: base
name: Nucleum
source: reported

game:
  fewest_players: 2
  most_players: 4
  seats: players
  start: play_game()
  scenario_start: practice_table()
  score: total_score
  wins: total_score >= highest(player, score_of(it))
  categories: my score_category
  points: it.total

players:
  player_1: {name: Red}
  player_2: {name: Yellow}
  player_3: {name: Blue}
  player_4: {name: Teal}

places:
  box: {hidden: true}
  board: {}

areas:
  hand: {}
  player_board: {}

kinds:
  # Abilities that every player has. The base game needs none; variants do.
  rules:
    noun: rule
    active: rule
    fields: {every_seat: flag}    # a rule of the board, which holds for an automatic seat too

functions:
  by_players:
    takes: {two: number, three: number, four: number}
    is: tiers(count(player), [0, 3, 4], [two, three, four])

adjectives:
  spare:
    is: thing except thing in board
    anywhere: true

nouns:
  piece:
    is: every urban_building or every built_mine or every turbine
    ruling: >-
      An Initial Contract counts Mines and Turbines as well as Urban Buildings. For it, a four-coloured city has
      none of the colours.
