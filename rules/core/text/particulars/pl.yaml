text:
  pl:
    phrases:
      particulars:
        topics: {players: Gracze, course: Przebieg gry, winning: Kto wygrywa}
        players: Gra jest przeznaczona dla {fewest}–{most:gen}
        players_exactly: Gra jest przeznaczona dla dokładnie {most:gen}
        seats: "liczba miejsc przy stole, razem z automatycznymi: {number}"
        score: "twój wynik końcowy: {points}"
        categories: "wiersze twojego arkusza punktacji: {things}"
        points: "w każdym wierszu arkusza punktacji liczy się: {points}"
        wins: na koniec gry wygrywasz, jeśli {condition}
        wins_by_case: "na koniec gry każde miejsce ocenia się osobno. Jeśli {case}, wygrywasz, gdy {then}. W przeciwnym razie wygrywasz, gdy {otherwise}"
        starts_in: "miejsce przed przygotowaniem gry: {place}"
        in_play: "są w grze tylko tutaj: {place}"
        active: "działają dla ciebie zdolności tych elementów: {things}"
        back: "na rewersie widać: {fields}"
        blank_back: na rewersie nic nie widać
        own: każdy gracz ma własne
        shared: nie należą do żadnego z graczy
        usually: "{name}, o ile nie podano inaczej: {value}"
        unless_given: "{name} wynosi {value}, o ile efekt nie mówi inaczej"
        field: "{name}: {value}"
        copies: "liczba sztuk w grze: {number}"
        copies_each: "liczba sztuk na gracza: {number}"
        hidden: to, co tu leży, jest zakryte i nikt nie może tego oglądać
        private: to, co tu leży, może oglądać tylko właściciel
        open: to, co tu leży, jest odkryte i widoczne dla wszystkich
        floor: "najmniejsza możliwa wartość: {number}"
        combine:
          sum: premie się sumują
          product: premie się mnożą
          max: liczy się tylko najwyższa spośród tej wartości i premii
          min: liczy się tylko najniższa spośród tej wartości i premii
          any: obowiązuje, jeśli tak mówi dowolna zdolność
          union: zdolności mogą coś do tego dodać
        converts_from: "braki pokrywasz, jeden do jednego, tym zasobem: {resource}"
        amount: "ile masz: {rule}"
        gain: "gdy otrzymujesz ten zasób: {rule}"
        capped: "limit {things:gen} na gracza to {limit}; nadwyżka przepada"
        spend: "gdy oddajesz ten zasób: {rule}"
        before: "przed preferencją „{name}”: {rule}"
        bearing: "dotyczy to zasad: {rules}"
        written: "„{name}” ma brzmienie {text}"
        without: pomija się „{name}”
        without_step: pomija się krok „{name}”
