text:
  pl:
    packs.solo:
      setup: >-
        Potasuj karty logiki, utwórz z nich zakryty stos i połóż obok kość Barona.

        W dalszych krokach licz każdego Barona jako gracza. Grę zaczynasz ty.
