"""`nucleum translate`: the lines that a language lacks, in the order and the form that suit a translator."""
