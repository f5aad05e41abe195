"""From the games' ledgers to what is too strong or too weak.

`prices` counts every deed in points, and `gauges` gives each component a figure for each game. `comparing`
sets it beside its `peers`, which makes `cases`; `judging` keeps those beyond doubt, and `explaining` words
them. `tuning` does all that again for other values of one of the `numbers`.
"""
