# Shared by the expansions that lengthen the game. Together they still ask for three.
format: 1
id: three-endings
name: Three end conditions
requires: [base]
source: rulebook
supporting: true

patch:
  values.conditions_to_end: 3
