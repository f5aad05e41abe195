# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    adjectives:
      chaining: "{noun} z akcją wiązaną"

    fields:
      chaining: akcja wiązana

    procedures:
      play_tile:
        steps:
          chain: >-
            Jeśli jest to płytka akcji wiązanej, dokończ jej akcję. Następnie możesz zagrać na nią płytkę,
            która nie jest wiązana, także dyrektywę specjalną, i wykonać jej akcje. Nie pozwala to wypełnić kolejnego
            kontraktu. Płytki akcji wiązanej nigdy nie kładzie się jako torów; poza tym traktuje się ją jak
            zwykłą płytkę akcji.
        labels: {'yes': Zagraj na nią kolejną płytkę}

    verbs:
      play_on_top:
        asks: {top: 'Którą płytkę zagrać na wierzch?'}
        ruling: >-
          Zagranie płytki na płytkę akcji wiązanej jest dobrowolne. Para zajmuje jedno miejsce i obie płytki
          wracają przy doładowaniu.
        says: zagraj na wierzch płytkę z puli inną niż płytka akcji wiązanej i {+wykonaj} jej akcje

    packs:
      chaining.name: Łączenie płytek
with:
  solo:

    text:
      pl:
        baron_rules:
          baron_chaining:
            name: Baron i płytki akcji wiązanych
            about: >-
              Płytka akcji wiązanej zawsze oznacza dla Barona turę standardową. Następnie używa on płytki po jej
              prawej stronie, jakby wskazała ją kość, chyba że jest to blokada. Obie po kolei trafiają na
              koniec rzędu, chyba że zostaną położone jako tory.
