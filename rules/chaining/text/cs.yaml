# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    adjectives:
      chaining: řetězic{-í}

    fields:
      chaining: destička řetězení

    procedures:
      play_tile:
        steps:
          chain: >-
            Jde-li o destičku řetězení, dokončete její akci. Potom na ni můžete zahrát destičku, která
            řetězicí není, třeba i speciální směrnici, a provést její akce. Další kontrakt tím splnit nesmíte.
            Destičku řetězení nelze položit jako železnici; ve všem ostatním se počítá jako akční destička.
        labels: {'yes': Zahrát na ni další destičku}

    verbs:
      play_on_top:
        asks: {top: 'Kterou destičku zahrát navrch?'}
        ruling: >-
          Zahrát destičku na destičku řetězení není povinné. Dvojice zabírá jednu pozici a obě se vracejí
          při Posílení.
        says: zahrajte navrch destičku z ruky jinou než destičku řetězení a {+proveďte} její akce

    packs:
      chaining.name: Řetězení destiček
with:
  solo:

    text:
      cs:
        baron_rules:
          baron_chaining:
            name: Baron a destičky řetězení
            about: >-
              Destička řetězení znamená pro Barona vždy běžný tah. Neleží-li vpravo od ní blokace, použije
              potom i tuto sousední destičku, jako by ji určila kostka. Obě pak postupně přesuňte na konec
              řady, pokud je Baron nepoložil jako železnici.
