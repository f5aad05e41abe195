format: 1
id: my-pack
name: My Pack
requires: [base]

# New Contracts are shuffled in with the others. `nucleum words` lists every word that you can use.
contracts:
  MY1:
    tier: silver                            # initial, silver, gold or purple
    needs: count(my residence) >= 2         # a condition
    reward: gain 3 vp, 1 worker             # an effect
  MY2:
    tier: gold
    needs: any(my mine) and any(my turbine)
    reward: gain 4 vp; either unlock(2) or gain 5 thaler
