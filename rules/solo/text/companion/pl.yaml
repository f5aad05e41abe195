text:
  pl:
    phrases.companion:
      automatic: Baron
    companion.baron:
      name: Baron
      about: >-
        Ta strona rzuca kością Barona, prowadzi jego liczniki i pyta o to, czego nie widzi. Ty przesuwasz
        jego elementy. Dotknij liczników, aby je poprawić, albo kości, aby wpisać własny rzut.
      columns.recharges: Doładowania
      columns.reserve: Robotnicy w jego rezerwie
      labels.turn: Jego tura
      labels.matched: Dopasowujesz kolor do jego torów
      labels.turbine: Używasz jego turbiny
      labels.line: Kończysz linię
      labels.kings_day: Twoje doładowanie wywołuje królewskie punktowanie
      labels.end_condition: Spełniasz warunek końca gry w swojej turze
      labels.end_in_his_turn: Spełniasz warunek końca gry w jego turze
      labels.last_turn: Jego ostatnia tura w grze
      notices.ending: Koniec gry został aktywowany. Dokończ tę rundę jak zwykle; po niej będzie jeszcze jedna.
      notices.last_round: To ostatnia runda. Rozegraj swoją ostatnią turę, a potem on rozegra swoją.
      companion.unless.end_condition.if: "Spełniasz przed innymi warunek końca gry: {goal}"
      companion.unless.end_in_his_turn.if: >-
        Spełniasz przed innymi warunek końca gry: {goal}
    procedures.setup.companion:
      tell.human_first: W grze z Baronem pierwszym graczem jesteś zawsze ty.
    procedures.baron_turn.companion:
      ask.blocked: Czy blokada jest na początku jego rzędu?
      tell.roll: >-
        Odlicz tyle płytek od lewej strony rzędu. Jeśli odliczanie dojdzie do blokady, używa płytki
        tuż przed nią.
    procedures.baron_railway.companion:
      unless.conditions.require: ""
      ask.conditions.require_2: >-
        Czy każda akcja główna tej płytki (każda poza dotacją) jest też na innej płytce w jego rzędzie?
      tell.facing: >-
        Obraca płytkę tak, aby dopasować oba końce. Jeśli może dopasować tylko jeden, wybiera ten, którego
        akcja jest wyżej na liście kolejności; akcja, na którą go nie stać, jest ostatnia.
    verbs.baron_actions.companion:
      ask.next: Które akcje mu przysługują? Dotknij każdej.
    verbs.baron_regular_turn.companion:
      about: Przysługują mu obie akcje z płytki.
      tell: Przesuń użytą płytkę na prawy koniec jego rzędu.
    verbs.need_logic_card.companion:
      tell: Dobierz kartę logiki na tę turę. Jeśli stos jest pusty, potasuj go od nowa.
    procedures.baron_urbanize.companion:
      ask.top: Ile budynków z wierzchu jego stosów ma wolną działkę w jego sieci?
      ask.city: ""
      ask.site: ""
    procedures.baron_industrialize.companion:
      ask.piece: >-
        Ile rodzajów elementów (kopalnia, turbina) może zbudować? Potrzebuje żetonu i wolnej działki w swojej
        sieci.
      ask.site: ""
      ask.challenge_8.if: Czy tworzy w ten sposób parę kopalni i turbiny?
    procedures.baron_develop.companion:
      unless.begin.require: Oferta płytek jest pusta, więc nie może wykonać rozwoju
    verbs.baron_takes.companion:
      tell: Bierze tę płytkę.
    procedures.baron_contract.companion:
      ask.below_limit: Czy ma mniej niż {baron_contract_limit contract:acc}?
      unless.contract: Na rynku nie ma żadnego kontraktu
    verbs.baron_signs.companion:
      tell: Zatrzymuje ten kontrakt zakryty. Uzupełnij rynek.
      ask.vp: Jego PZ plus poziom technologii, jeśli ją pokazuje
    verbs.drop_silver_contract.companion:
      unless.contract: Na rynku nie ma srebrnego kontraktu
    procedures.baron_energize.companion:
      ask.building: >-
        Ile budynków może zasilić? Budynek musi należeć do niego albo być neutralny i musi być połączony
        dowolnymi liniami z elektrownią, do której dociera węgiel lub która łączy się z jego kopalnią. Liczy
        się też miasto z samą elektrownią.
      ask.plant: ""
      ask.points.vp: PZ za jego turbiny i kopalnie
    verbs.kings_day_if_due.companion:
      ask.if: >-
        Czy wypada królewskie punktowanie? Tak, jeśli każdy inny gracz ma już co najmniej tyle doładowań co
        on.
    procedures.kings_day.companion:
      ask.ranking.if: Czy {player} jest najwyżej na torze osiągnięć, sam lub z innymi?
      ask.ranking.if_2: Czy {player} jest na nim drugi, sam lub z innymi?
    verbs.inaugurate_if_full.companion:
      ask.if: Czy ta linia jest teraz pełna?
    functions.inauguration_shares.companion:
      ask: Jego płytki na tej linii, za które należy się nagroda
    verbs.claim.companion:
      unless.if: "Jako pierwszy spełnia warunek końca gry: {goal}"
