format: 1
id: my-pack
name: My Pack
requires: [base]

# Changes what is there. `nucleum words` lists the settings, and `nucleum show ID` shows any entry.
patch:
  settings.starting_thaler: 6

# Every player has each of these.
rules:
  MY_relief:
    name: Poor relief
    after:
      recharge: if my worker < 5 then gain 1 worker

# Takes things out of the game.
remove:
  - contracts.C33
