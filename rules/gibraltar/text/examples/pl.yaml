text:
  pl:
    scenarios:
      the_laboratory_example.about: >-
        Czerwony chce zbudować SB8, laboratorium poziomu 3 za 5 talarów, ale ma tylko 2 talary i robotnika.
        Dotacja daje mu kolejne 2, a piątego talara uzyskuje z wymiany robotnika. Jego własne laboratorium
        III wypada z gry, więc zasilenie da dwie technologie poziomu 2 z SB8 zamiast jednej poziomu 3.
    verbs:
      put_boat.says: umieść statek na szlaku {lane}
      put_mission.says: połóż razem {contract:acc} i {prize:acc}

with:
  solo:
    text:
      pl:
        scenarios:
          the_bilbao_to_salamanca_example.about: >-
            Kość wskazała płytkę Barona z industrializacją i zasilaniem. Ma on robotników i talary, a obie
            akcje widnieją też na innych płytkach w rzędzie, więc szuka pola torów. Czerwony zaczął
            dwupolową linię z Bilbao do Salamanki. Płytka ją ukończy, a oba końce będą pasować, więc warunek
            I jest spełniony. Baron nie ma budynku do zasilenia.
          the_zaragoza_factory_example.about: >-
            Na karcie logiki pierwsze miejsce zajmują fabryki. Spośród miast w sieciach Barona tylko
            Saragossa ma wolną działkę pod fabrykę.
          the_salamanca_mine_example.about: >-
            Karta logiki wskazuje rzadziej budowany element, a Baron nie ma kopalni ani turbiny, więc chce
            zbudować turbinę. W jego sieci nie ma elektrowni, jest za to Salamanka z działką kopalni.
          the_imperial_contract_example.about: >-
            Baron nie przeprowadził jeszcze doładowania, więc pomija złoty kontrakt z rynku. Srebrny
            kontrakt C71 jest dla niego wart 1 PZ (za technologię), a C09 aż 4 PZ.
          the_rabat_energize_example.about: >-
            Linie Barona łączą budynek neutralny w Rabacie z elektrownią w Casablance, w której jest
            nucleum. Do elektrowni nie dociera węgiel, ale w tej samej sieci leży kopalnia Barona w Meknesie.
          the_176_points_in_morocco_example.about: >-
            Baron ma 85 PZ, 8 talarów i 3 robotników. Zasilił 1 laboratorium, 3 fabryki i 2 budynki
            mieszkalne. Kolejne żetony sukcesu, od dołu, punktują za laboratoria (1 × 2), pary budynków miejskich (3 × 4),
            fabryki (3 × 6) i budynki mieszkalne (2 × 8). Kończy grę ze 176 PZ.
