text:
  cs:
    phrases.companion:
      title: Pomocník
      needs_script: Tato stránka potřebuje JavaScript. Otevřete ji v prohlížeči, ne v náhledu.
      back: Zpět
      menu: Nabídka
      rule: Pravidlo
      person: Hráč
      automatic: Soupeř
      players: Počet hráčů
      variants: Varianty
      box: Než začnete
      'yes': Ano
      'no': Ne
      next: Dále
      how_many: Kolik je možností?
      none: Nic
      just_one: Jedna
      several: Více
      none_at_all: Žádná není
      one_left: Zbývá jedna
      still_tied: Stále jich je více
      how_to_prefer: Ponechte možnosti, které vyhovují. Pokud nevyhovuje žádná, ponechte všechny.
      no_more: To je vše
      something_else: Něco jiného
      which_one: Co bylo vybráno?
      which_several: Co je na nich? Klepněte na každý symbol.
      impossible: Tentokrát to nejde.
      choose_again: Tuto možnost nelze použít. Vynechte ji a vyberte znovu.
      exceptions: Zaškrtněte, jen pokud to platí
      rolled: "Kostka:"
      other_buttons: Děje se něco jiného
      correct: Opravit počítadla
      unkept: "klepněte na počítadla na jeho stránce a opravte toto:"
      finished: To je vše.
      over: Hra skončila.
      read_on: Číst dál
      whether: Platí, že {it}?
      candidates: Kolik je možností? V úvahu připadají {it}.
      addressed: "{player}: {it}"
      extra: "{it}: bonus z vašich schopností"
      total: Celkem
      winners: "Vítězí:"
      score_again: Spočítat znovu
      stored: >-
        Tento prohlížeč ukládá hru po každém klepnutí. Chcete-li pokračovat na jiném zařízení, uložte ji do
        souboru a tam ho otevřete.
      export: Uložit hru do souboru
      import: Otevřít uloženou hru
      new_game: Nová hra
      not_stored: Tento prohlížeč nemůže hru uchovat. Než stránku zavřete, uložte ji do souboru.
      bad_file: To není hra uložená touto stránkou. Nic se nezměnilo.
      other_packs: "Nic se nezměnilo, protože ta hra používá jiné balíčky:"
      fault: Stránka odsud nemůže pokračovat. Tlačítko Zpět vrátí poslední krok.
      endless: Tato pravidla se navzájem spouštějí bez konce.
