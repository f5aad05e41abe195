text:
  pl:
    phrases:
      table:
        map: Mapa
        more: Więcej
        place: miejsce
        gain: "Zysk: {amounts}"
        first_cost: "Koszt początkowy: {amounts}"
        actions_of: "{player} – akcje: {actions}"
        no_actions: Nie można wykonać żadnej akcji
        bot: bot {name}
        thinking: "{player} myśli…"
        zoom_in: Powiększ
        zoom_out: Pomniejsz
        replay: Odtwórz
        earlier: Wstecz
        later: Dalej
        now: Teraz
        show_on_map: Pokaż na mapie
        go_on: Dalej
        other_packs: Wybierz inne pakiety
        too_few_players: tylko gdy liczba graczy wynosi co najmniej {fewest}.
        too_many_players: tylko gdy liczba graczy wynosi najwyżej {most}.
        gone: Nie ma tu zapisanej gry o nazwie {name}. Jej plik mógł zostać przeniesiony lub usunięty.
        no_page: Pod tym adresem nie ma żadnej strony.
        other_site: Ten serwer odpowiada tylko własnym stronom. Wpisz jego adres w przeglądarce.
        setting_up: Trwa przygotowanie
        progress: "Tura {turn}. Decyduje: {player}"
