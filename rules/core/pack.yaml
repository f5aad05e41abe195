# What every game has. Each pack requires this one without saying so.
format: 1
id: core
name: Core
source: rulebook
supporting: true

kinds:
  players:
    noun: player

  # Shared places. Any component can hold others too.
  places:
    noun: place
    unprinted: [hidden]
    fields:
      hidden: flag

  # A place of each player's own. Only its owner sees into a private one.
  areas:
    noun: area
    unprinted: [hidden, private]
    per_player: true
    fields:
      hidden: flag
      private: flag

functions:
  player_in_seat:
    takes: {seat: number}
    is: item(player, seat)

symbols:
  fields.now: now {value}
  fields.scores: "scores {value}"
