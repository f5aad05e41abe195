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
            Jeśli jest to płytka akcji wiązanej, dokończ jej akcję. Następnie możesz zagrać na nią płytkę bez
            akcji wiązanej (nawet dyrektywę specjalną) i wykonać akcje nowej płytki. Nie pozwala to wypełnić
            kolejnego kontraktu. Płytki akcji wiązanej nigdy nie kładzie się jako torów; poza tym jest zwykłą
            płytką akcji.
        labels: {'yes': Zagraj na nią kolejną płytkę}

    verbs:
      play_on_top:
        asks: {top: 'Którą płytkę zagrać na wierzch?'}
        ruling: >-
          Zagranie płytki na płytkę akcji wiązanej jest dobrowolne. Obie płytki zajmują jedno miejsce i obie
          wracają do puli przy doładowaniu.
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
              Płytka akcji wiązanej zawsze oznacza dla Barona turę standardową. Następnie Baron używa
              sąsiedniej płytki z prawej (o ile nie jest to blokada), tak jakby wskazała ją kość. Płytki po
              kolei trafiają na koniec rzędu, z wyjątkiem położonej jako tory.
