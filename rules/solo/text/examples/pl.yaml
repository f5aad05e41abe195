text:
  pl:
    scenarios:
      the_recharge_example.about: >-
        Jedyny znacznik Barona leży na polu 1. Czerwony przeprowadził już jedno doładowanie i zajął pole 5,
        więc pierwsze doładowanie Barona wywołuje królewskie punktowanie.
      the_praha_to_aussig_example.about: >-
        Kość wskazała płytkę Barona z industrializacją i zasilaniem. Ma on robotników i talary, a obie akcje
        widnieją też na innych płytkach w rzędzie, więc szuka pola torów. Czerwony zaczął dwupolową linię z
        Pragi do Uścia nad Łabą. Płytka ją ukończy, a oba końce będą pasować, więc warunek I jest spełniony. Baron
        nie ma budynku do zasilenia.
      the_dresden_factory_example.about: >-
        Na karcie logiki pierwsze miejsce zajmują fabryki. Spośród miast w sieciach Barona tylko Drezno ma
        wolną działkę pod fabrykę.
      the_aussig_mine_example.about: >-
        Karta logiki wskazuje rzadziej budowany element, a Baron nie ma kopalni ani turbiny, więc chce zbudować
        turbinę. W jego sieci nie ma elektrowni, jest za to Uście nad Łabą z działką kopalni.
      the_develop_example.about: >-
        Tylko jedna płytka w rzędzie Barona ma akcję podpisania umowy, więc najpierw bierze on najtańszą
        płytkę z tą akcją. Spośród płytek pozostałych w ofercie tylko jedna ma akcję zasilania, więc bierze
        także ją.
      the_contract_example.about: >-
        Baron nie przeprowadził jeszcze doładowania, więc pomija złoty kontrakt z rynku. Spośród srebrnych
        C06 jest dla niego wart 1 PZ, za technologię, a C09 jest wart 4.
      the_praha_energize_example.about: >-
        Linie Barona łączą budynek neutralny w Pradze z elektrownią w Żytawie, w której jest nucleum. Do elektrowni
        nie dociera węgiel, ale w tej samej sieci leży kopalnia Barona w Uściu nad Łabą.
      the_176_point_example.about: >-
        Baron ma 85 PZ, 8 talarów i 3 robotników. Zasilił 1 laboratorium, 3 fabryki i 2 budynki mieszkalne.
        Kolejne żetony sukcesu, od dołu, punktują za laboratoria (1 × 2), pary budynków miejskich (3 × 4), fabryki (3 × 6)
        i budynki mieszkalne (2 × 8). Kończy grę ze 176 PZ.
    verbs:
      put_row.says: "połóż w rzędzie: {tiles}"
      put_logic.says: dobierz {card:acc}
