# German, for every pack that is shipped. It is model-translated, and changes no rule.
format: 1
id: deutsch
name: Deutsch
requires: [base]
supporting: true
