text:
  cs:
    packs.solo:
      setup: >-
        Zamíchejte karty logiky do balíčku lícem dolů a položte vedle něj Baronovu kostku.

        V dalších krocích počítejte každého Barona jako hráče. Začínáte vy.
