text:
  cs:
    scenarios:
      the_four_party_example.about: >-
        Červený vede Kapitalisty, dominantní stranu, jejímiž členy jsou všichni hráči. Její agenda dává VB
        za splněné kontrakty: Červený má 3, Žlutý 2, Modrý 1 a Tyrkysový žádný. Žlutý vede Volnomyšlenkáře a
        získá 2 × 2 VB za rezidence, které počítá jeho nejvyšší destička cíle. Modrý vede Komunisty (má síť 2
        měst) a Rojalisty (má politiky ve všech 4 stranách). Potom má Modrý u Rojalistů stejně politiků jako
        Červený, a zůstává proto jejich lídrem.
    verbs:
      put_politicians.says: "umístěte {number politician:acc} do strany {party:gen}"
      put_leader.says: "umístěte {number politician:acc} včetně lídra do strany {party:gen}"
