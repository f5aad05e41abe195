text:
  cs:
    phrases:
      table:
        map: Mapa
        more: Další
        place: místo
        gain: "Zisk: {amounts}"
        first_cost: "Počáteční cena: {amounts}"
        actions_of: "{player} – akce: {actions}"
        no_actions: Nelze provést žádnou akci
        bot: bot {name}
        thinking: "{player} přemýšlí…"
        zoom_in: Přiblížit
        zoom_out: Oddálit
        replay: Přehrát
        earlier: Zpět
        later: Dál
        now: Teď
        show_on_map: Ukázat na mapě
        go_on: Pokračovat
        other_packs: Vybrat jiné balíčky
        too_few_players: jen když je počet hráčů alespoň {fewest}.
        too_many_players: jen když je počet hráčů nejvýše {most}.
        gone: Uložená hra {name} tu není. Její soubor byl možná přesunut nebo smazán.
        no_page: Na této adrese žádná stránka není.
        other_site: Tento server odpovídá jen vlastním stránkám. Zadejte jeho adresu do prohlížeče.
        setting_up: Probíhá příprava
        progress: "Tah {turn}. Rozhoduje {player}"
