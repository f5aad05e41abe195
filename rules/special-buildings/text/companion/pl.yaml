with:
  solo:
    text:
      pl:
        procedures.baron_urbanize.companion:
          ask.top: >-
            Ile budynków z wierzchu jego stosów ma wolną działkę w jego sieci? Jeśli wybrany budynek da się
            zastąpić żetonem z oferty urbanizacji, buduje ten żeton, o ile ma wolny znacznik urbanizacji i
            {baron_special_price thaler:acc} więcej.
          unless.swap.if: Buduje specjalny budynek miejski, a jego własny wypada z gry
          tell.swap: ""
        procedures.baron_energize.companion:
          unless.special.if: Zasila specjalny budynek miejski
