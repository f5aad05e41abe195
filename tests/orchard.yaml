# Each player picks one fruit from the tree, then the game ends.
format: 1
id: orchard
name: Orchard
supporting: true

game:
  fewest_players: 1
  most_players: 3
  seats: players
  start: harvest()
  scenario_start: pass
  score: my coin + sum(ability, it.scores)
  wins: my coin >= highest(player, it.coin)
  categories: nothing
  points: 0

players: {ann: {}, bob: {}, cat: {}}
places: {tree: {}, cellar: {hidden: true}}
areas: {basket: {}, pocket: {private: true}}

kinds:
  fruits:
    noun: fruit
    starts_in: tree
    back: [sweet]
    fields: {weight: number, sweet: flag, taste: effect = pass}
    state: {bruises: number, peeled: flag}
  charms:
    noun: charm
    active: my charm
  paths:
    noun: path
    fields: {joins: set of fruit}

fruits:
  apple: {weight: 3, sweet: true, taste: gain 1 coin}
  lemon: {weight: 1}
  melon: {weight: 9, sweet: true}
  quince: {weight: 3}

paths:
  near: {joins: [apple, lemon]}
  far: {joins: [lemon, melon]}

resources:
  coin: {converts_from: gem}
  gem: {}

settings:
  wage: 2

values:
  bonus: 0

events:
  pick: {takes: {fruit: fruit}}

procedures:
  harvest:
    steps:
      wages: for each player do as it do gain wage coin
      picking: for each player do as it do try pick()

decisions:
  rest:
    options:
      nap: pass

verbs:
  pick: >
    choose picked from fruit in tree; move picked to basket;
    gain (picked.weight + bonus) coin; announce pick(picked)
