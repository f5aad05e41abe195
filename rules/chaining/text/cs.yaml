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
            Jde-li o destičku řetězení, dokončete její akci. Potom na ni můžete zahrát destičku bez řetězení, třeba
            i speciální směrnici, a provést její akce. Další kontrakt přitom splnit nesmíte. Destičku řetězení nelze
            položit jako železnici; jinak se počítá jako akční destička.
        labels: {'yes': Zahrát na ni další destičku}

    verbs:
      play_on_top:
        asks: {top: 'Kterou destičku zahrát navrch?'}
        ruling: >-
          Zahrát destičku na destičku řetězení není povinné. Obě destičky zabírají jedinou pozici a při
          Posílení se vám obě vrátí.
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
              S destičkou řetězení odehraje Baron vždy běžný tah. Potom použije destičku vpravo od ní (pokud
              to není blokace), jako by ji určila kostka. Každou z nich po použití přesuňte na konec řady,
              pokud ji nepoložil jako železnici.
