with:
  solo:
    text:
      en:
        procedures.baron_urbanize.companion:
          ask.top: >-
            How many of the buildings on top of his stacks have a free site in his network? If a tile of the
            Urbanize Offer can replace the one that he picks, he builds that, given a free Urbanize marker
            and {baron_special_price thaler} more.
          unless.swap.if: He builds a Special Urban Building, and his own leaves the game
          tell.swap: ""
        procedures.baron_energize.companion:
          unless.special.if: He energizes a Special Urban Building
