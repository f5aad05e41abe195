"""`nucleum simulate`: many games by bots, and what they say of a rule set's balance."""
