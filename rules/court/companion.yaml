with:
  solo:
    add:
      companion.baron.remembers.6: variables.scoring_has_begun
