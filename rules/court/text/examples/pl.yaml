text:
  pl:
    scenarios:
      the_four_party_example.about: >-
        Czerwony jest liderem Kapitalistów, czyli partii dominującej, do której należą wszyscy gracze. Jej
        program daje PZ za wypełnione kontrakty: Czerwony ma 3, Żółty 2, Niebieski 1, a Turkusowy żadnego. Żółty
        jest liderem Wolnomyślicieli i zdobywa 2 × 2 PZ za budynki mieszkalne, bo to za nie punktuje jego
        najwyższy żeton sukcesu. Niebieski jest liderem Komunistów (ma sieć z 2 miast) oraz Rojalistów (ma polityków we
        wszystkich 4 partiach). Potem Niebieski remisuje z Czerwonym wśród Rojalistów, więc pozostaje ich
        liderem.
    verbs:
      put_politicians.says: "umieść {number politician:acc} w partii {party:gen}"
      put_leader.says: "umieść {number politician:acc}, w tym lidera, w partii {party:gen}"
